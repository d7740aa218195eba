package dev.specgate.testbed.benchmark;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.agent.Agents;
import dev.specgate.testbed.benchmark.edits.RandomEdits;
import dev.specgate.testbed.benchmark.lint.Overhead;
import dev.specgate.testbed.benchmark.lint.Scenarios;
import dev.specgate.testbed.benchmark.mutation.Mutations;
import dev.specgate.testbed.benchmark.speed.Commands;
import dev.specgate.testbed.benchmark.speed.DesignSpeed;
import dev.specgate.testbed.benchmark.speed.Speed;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code ./benchmark} command. It exits with 1 when a target is missed. */
@Command(
    name = "benchmark",
    description = "Measures specgate on real sites from npm.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      RandomEdits.class,
      Mutations.class,
      Scenarios.class,
      Overhead.class,
      Steady.class,
      Agents.class,
      LockSizes.class,
      MatchingSpeed.class,
      Speed.class,
      Commands.class,
      DesignSpeed.class,
      ImpactAccuracy.class,
      ImpactScale.class
    })
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark())
            .registerConverter(Site.class, Site::named)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler((e, command, parsed) -> {
              System.err.println("benchmark: " + (e instanceof Fault ? e.getMessage() : e));
              return 2;
            })
            .execute(args));
  }

  @Command(description = "Installs a site into a folder, with a config for all its pages.")
  void site(
      @Parameters(paramLabel = "SITE", description = "sb-admin, creative or gentelella.") Site site,
      @Parameters(paramLabel = "FOLDER") Path folder)
      throws IOException {
    Path root = folder.toAbsolutePath();
    site.install(root);
    new Workspace(root).save(Workspace.config(site.paths()));
  }
}
