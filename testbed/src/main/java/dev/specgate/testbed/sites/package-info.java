/** Real sites from npm, made to load with no outside host, and what it takes to serve them. */
@NullMarked
package dev.specgate.testbed.sites;

import org.jspecify.annotations.NullMarked;
