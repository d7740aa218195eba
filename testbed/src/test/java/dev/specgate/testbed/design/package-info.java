/** {@code verify}, {@code map}, {@code figma pull}, {@code audit} and the design gate. */
@NullMarked
package dev.specgate.testbed.design;

import org.jspecify.annotations.NullMarked;
