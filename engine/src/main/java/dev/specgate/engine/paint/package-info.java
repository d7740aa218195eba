/** Pictures of a page, the fingerprint that a lock keeps of them, and how two of them differ. */
@NullMarked
package dev.specgate.engine.paint;

import org.jspecify.annotations.NullMarked;
