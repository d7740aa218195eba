/** What git knows of a change, read with JGit. Nothing here writes to the user's repository. */
@NullMarked
package dev.specgate.engine.git;

import org.jspecify.annotations.NullMarked;
