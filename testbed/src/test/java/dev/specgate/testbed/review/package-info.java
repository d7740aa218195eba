/** A pull request's review loop, against a stand-in for GitHub. */
@NullMarked
package dev.specgate.testbed.review;

import org.jspecify.annotations.NullMarked;
