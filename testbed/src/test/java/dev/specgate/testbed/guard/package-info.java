/** What accept and guard do on real pages in a real browser, and when things go wrong. */
@NullMarked
package dev.specgate.testbed.guard;

import org.jspecify.annotations.NullMarked;
