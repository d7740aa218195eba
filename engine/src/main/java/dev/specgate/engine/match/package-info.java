/** Tells which node of one tree is which node of another, as a person would. */
@NullMarked
package dev.specgate.engine.match;

import org.jspecify.annotations.NullMarked;
