/** The MCP server, supplied measurements and the live bridge, end to end. */
@NullMarked
package dev.specgate.testbed.agent;

import org.jspecify.annotations.NullMarked;
