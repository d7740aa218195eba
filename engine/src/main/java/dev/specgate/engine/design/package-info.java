/** A design as a node tree, and the port that it comes through. */
@NullMarked
package dev.specgate.engine.design;

import org.jspecify.annotations.NullMarked;
