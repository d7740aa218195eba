/** Runs a command again inside specgate's image, so that a laptop measures as CI does. */
@NullMarked
package dev.specgate.cli.docker;

import org.jspecify.annotations.NullMarked;
