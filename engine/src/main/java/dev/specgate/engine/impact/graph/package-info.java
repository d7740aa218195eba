/** Which of a repository's files use which: scripts, stylesheets and markup. */
@NullMarked
package dev.specgate.engine.impact.graph;

import org.jspecify.annotations.NullMarked;
