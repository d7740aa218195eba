package dev.specgate.cli.mcp;

import dev.specgate.cli.Wiring;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code specgate mcp}. The help loads this class, so it names nothing of the SDK. */
@Command(
    description = "Serves coding agents over MCP, on standard input and output.",
    footer = {"To add it to .mcp.json:", "  specgate init --mcp"})
public final class McpCommand implements Callable<Integer> {
  private final Wiring wiring;

  public McpCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    new Server(wiring).serve(System.in);
    return 0;
  }
}
