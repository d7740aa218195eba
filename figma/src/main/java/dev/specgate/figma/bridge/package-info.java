/** Reads the file that is open in Figma's desktop app, through a plugin, with no API quota. */
@NullMarked
package dev.specgate.figma.bridge;

import org.jspecify.annotations.NullMarked;
