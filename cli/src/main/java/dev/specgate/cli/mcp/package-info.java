/** The MCP server. No other command loads its SDK. */
@NullMarked
package dev.specgate.cli.mcp;

import org.jspecify.annotations.NullMarked;
