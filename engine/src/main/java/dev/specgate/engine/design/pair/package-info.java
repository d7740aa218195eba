/** Which mark of a page stands for which mark of its design. */
@NullMarked
package dev.specgate.engine.design.pair;

import org.jspecify.annotations.NullMarked;
