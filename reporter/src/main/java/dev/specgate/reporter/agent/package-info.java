/** Results and designs as text for a coding agent, which pays for every token. */
@NullMarked
package dev.specgate.reporter.agent;

import org.jspecify.annotations.NullMarked;
