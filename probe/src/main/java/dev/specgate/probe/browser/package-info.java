/** A Chromium process, spoken to in the DevTools protocol. */
@NullMarked
package dev.specgate.probe.browser;

import org.jspecify.annotations.NullMarked;
