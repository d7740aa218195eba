package dev.specgate.cli.agent;

import dev.specgate.cli.Wiring;
import dev.specgate.figma.bridge.BridgeSource;
import dev.specgate.figma.bridge.PluginFolder;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code specgate figma bridge}. */
@Command(
    description =
        "Writes the Figma plugin through which specgate reads the open file, with no quota.",
    footer = {"Example:", "  specgate figma bridge"})
public final class BridgeCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The first of the 8 ports that it uses.")
  @Nullable Integer port;

  public BridgeCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Path manifest = PluginFolder.of(wiring.environment()).install(port);
    wiring
        .out()
        .print(
            """
            Wrote the plugin, paired with this machine. Next:
              1. In Figma's desktop app, choose Plugins > Development > Import plugin from manifest:
                 %s
              2. Open your file, and run Plugins > Development > specgate.
              3. Put %s=on into .env, and check it with: specgate doctor
            """
                .formatted(manifest, BridgeSource.VARIABLE));
    return 0;
  }
}
