/** What the eye sees of a node tree, whether it came from a design or from a page. */
@NullMarked
package dev.specgate.engine.design.mark;

import org.jspecify.annotations.NullMarked;
