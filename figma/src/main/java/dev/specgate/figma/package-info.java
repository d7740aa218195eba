/** Figma's frames: the REST client, the cache and the snapshots in a repository. */
@NullMarked
package dev.specgate.figma;

import org.jspecify.annotations.NullMarked;
