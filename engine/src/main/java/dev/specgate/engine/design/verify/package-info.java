/** How a page differs from its design, and which declaration is behind each difference. */
@NullMarked
package dev.specgate.engine.design.verify;

import org.jspecify.annotations.NullMarked;
