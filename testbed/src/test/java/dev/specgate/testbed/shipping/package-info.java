/** The ways that specgate is shipped: its archive, its image's scripts and the Action. */
@NullMarked
package dev.specgate.testbed.shipping;

import org.jspecify.annotations.NullMarked;
