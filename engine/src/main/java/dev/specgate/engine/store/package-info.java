/** Reading and writing the files that live in a user's repository. */
@NullMarked
package dev.specgate.engine.store;

import org.jspecify.annotations.NullMarked;
