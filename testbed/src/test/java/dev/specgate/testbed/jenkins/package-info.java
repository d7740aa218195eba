@NullMarked
package dev.specgate.testbed.jenkins;

import org.jspecify.annotations.NullMarked;
