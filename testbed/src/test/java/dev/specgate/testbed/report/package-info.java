/** The HTML report in a real browser. */
@NullMarked
package dev.specgate.testbed.report;

import org.jspecify.annotations.NullMarked;
