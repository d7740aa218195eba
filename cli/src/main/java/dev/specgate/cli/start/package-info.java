/** A first config, made from what a running app and its folder reveal. */
@NullMarked
package dev.specgate.cli.start;

import org.jspecify.annotations.NullMarked;
