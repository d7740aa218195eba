package dev.specgate.cli;

import picocli.CommandLine.Option;

/** The {@code --offline} option. */
final class Offline {
  @Option(names = "--offline", description = "Do not ask Figma; use the saved design.")
  boolean on;
}
