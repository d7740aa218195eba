/** A page against its design: pairing, comparison, the design gate and the audit. */
@NullMarked
package dev.specgate.engine.design;

import org.jspecify.annotations.NullMarked;
