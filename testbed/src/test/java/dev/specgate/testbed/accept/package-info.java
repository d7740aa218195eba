/** The ways to accept, and the audit's tracking issue. */
@NullMarked
package dev.specgate.testbed.accept;

import org.jspecify.annotations.NullMarked;
