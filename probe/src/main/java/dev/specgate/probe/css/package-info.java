/** Which declaration won, and where it stands in the project's files. */
@NullMarked
package dev.specgate.probe.css;

import org.jspecify.annotations.NullMarked;
