/** lint and approvals, through the commands and a real browser. */
@NullMarked
package dev.specgate.testbed.lint;

import org.jspecify.annotations.NullMarked;
