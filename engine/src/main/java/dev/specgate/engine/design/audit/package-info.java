/** What a lock records of its design, and whether that still holds. */
@NullMarked
package dev.specgate.engine.design.audit;

import org.jspecify.annotations.NullMarked;
