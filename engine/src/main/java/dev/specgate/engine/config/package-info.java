/** {@code .specgate/screens.config.json}: one record for each of its objects. */
@NullMarked
package dev.specgate.engine.config;

import org.jspecify.annotations.NullMarked;
