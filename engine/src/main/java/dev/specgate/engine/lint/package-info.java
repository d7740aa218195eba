/** The design language that a product's pages share, and where a page departs from it. */
@NullMarked
package dev.specgate.engine.lint;

import org.jspecify.annotations.NullMarked;
