/** Cuts want and got pictures out of whole-page screenshots. */
@NullMarked
package dev.specgate.reporter.crop;

import org.jspecify.annotations.NullMarked;
