/** A Jenkins build as a CI host, with or without the plugin. */
@NullMarked
package dev.specgate.reporter.jenkins;

import org.jspecify.annotations.NullMarked;
