/** What a pull request does to the gate itself: its locks, its settings and its pinned tools. */
@NullMarked
package dev.specgate.engine.review;

import org.jspecify.annotations.NullMarked;
