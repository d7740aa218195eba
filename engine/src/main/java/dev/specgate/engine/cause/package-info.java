/** From two trees to the few changes that explain all their differences. */
@NullMarked
package dev.specgate.engine.cause;

import org.jspecify.annotations.NullMarked;
