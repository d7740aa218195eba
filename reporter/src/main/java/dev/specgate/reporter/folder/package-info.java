/** The folder that a run leaves, and that {@code publish} and {@code accept --from} read. */
@NullMarked
package dev.specgate.reporter.folder;

import org.jspecify.annotations.NullMarked;
