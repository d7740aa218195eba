/** From causes to findings: the line at fault, and one finding for each such line. */
@NullMarked
package dev.specgate.engine.blame;

import org.jspecify.annotations.NullMarked;
