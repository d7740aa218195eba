/** Findings that somebody has reviewed, each for one element, property, value and capture. */
@NullMarked
package dev.specgate.engine.approval;

import org.jspecify.annotations.NullMarked;
