/** The key map that ties layers to elements. */
@NullMarked
package dev.specgate.engine.design.map;

import org.jspecify.annotations.NullMarked;
