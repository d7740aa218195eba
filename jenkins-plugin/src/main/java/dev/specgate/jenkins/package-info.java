/** Launches the specgate command on a build's agent and shows the result folder that it leaves. */
@NullMarked
package dev.specgate.jenkins;

import org.jspecify.annotations.NullMarked;
