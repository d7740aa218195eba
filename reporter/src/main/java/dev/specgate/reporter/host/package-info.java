/** What specgate needs to know of a CI host, and what it hands back. */
@NullMarked
package dev.specgate.reporter.host;

import org.jspecify.annotations.NullMarked;
