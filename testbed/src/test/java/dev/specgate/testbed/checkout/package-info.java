/** The checkout screen and the changes that the gate must catch or let through. */
@NullMarked
package dev.specgate.testbed.checkout;

import org.jspecify.annotations.NullMarked;
