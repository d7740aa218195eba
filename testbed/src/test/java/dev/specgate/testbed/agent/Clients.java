package dev.specgate.testbed.agent;

import dev.specgate.testbed.benchmark.agent.McpClient;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Specgate;
import java.util.Map;

/** Clients of the packaged server. */
final class Clients {
  static final Map<String, Object> MOBILE = Map.of("screen", "checkout", "viewport", "mobile");

  private Clients() {}

  static McpClient of(Specgate specgate) {
    return Io.get(
        () -> new McpClient(Specgate.command(), specgate.folder(), specgate.environment()));
  }
}
