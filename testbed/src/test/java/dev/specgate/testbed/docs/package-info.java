/** Holds the README and the pages under {@code docs} to the program that they describe. */
@NullMarked
package dev.specgate.testbed.docs;

import org.jspecify.annotations.NullMarked;
