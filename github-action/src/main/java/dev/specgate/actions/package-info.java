/** GitHub Actions as a CI host. */
@NullMarked
package dev.specgate.actions;

import org.jspecify.annotations.NullMarked;
