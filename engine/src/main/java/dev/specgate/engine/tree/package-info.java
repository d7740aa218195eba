/** The node tree that a page, a lock and a design all become. */
@NullMarked
package dev.specgate.engine.tree;

import org.jspecify.annotations.NullMarked;
