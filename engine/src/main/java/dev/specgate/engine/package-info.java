/** What every part of specgate shares. */
@NullMarked
package dev.specgate.engine;

import org.jspecify.annotations.NullMarked;
