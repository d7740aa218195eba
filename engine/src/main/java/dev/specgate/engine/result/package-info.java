/** What a run found. Jackson writes these records as the {@code --json} document. */
@NullMarked
package dev.specgate.engine.result;

import org.jspecify.annotations.NullMarked;
