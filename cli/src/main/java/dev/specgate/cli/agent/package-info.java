/** What a coding agent asks, whether it comes through MCP or the command line. */
@NullMarked
package dev.specgate.cli.agent;

import org.jspecify.annotations.NullMarked;
