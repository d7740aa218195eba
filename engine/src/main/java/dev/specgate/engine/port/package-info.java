/** What the engine asks of the world. Other modules answer; the CLI wires them in. */
@NullMarked
package dev.specgate.engine.port;

import org.jspecify.annotations.NullMarked;
