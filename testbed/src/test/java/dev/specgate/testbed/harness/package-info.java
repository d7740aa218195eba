/** What every end-to-end test needs: a scratch repository, the program, and a page server. */
@NullMarked
package dev.specgate.testbed.harness;

import org.jspecify.annotations.NullMarked;
