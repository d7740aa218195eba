/** A tab, from loading a page to its measured tree. The scripts are this package's resources. */
@NullMarked
package dev.specgate.probe.page;

import org.jspecify.annotations.NullMarked;
