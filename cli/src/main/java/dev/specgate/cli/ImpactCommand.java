package dev.specgate.cli;

import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Commit;
import dev.specgate.engine.impact.Impact;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "impact",
    description = "Lists the screens that a change can affect, and why.",
    footer = {"", "Examples:", "  specgate impact", "  specgate impact --base origin/main --json"})
final class ImpactCommand implements Callable<Integer> {
  private static final int IGNORED_SHOWN = 10;

  private final Wiring wiring;

  @Option(
      names = "--base",
      paramLabel = "REV",
      description =
          "Compare with where HEAD left REV. Default: the pull request's base in CI, else the default branch.")
  @Nullable String base;

  @Mixin Output output = new Output();

  ImpactCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Impact impact = CiPlan.impact(wiring.project(), change());
    impact.warnings().forEach(warning -> Output.warn(wiring, warning));
    output.print(wiring, impact, () -> text(impact));
    return 0;
  }

  /** On a CI host, the answer is the one that {@code ci} acts on. */
  private Change change() {
    Host host = base == null ? Hosts.detect(wiring) : Host.NONE;
    if (host.equals(Host.NONE)) {
      return wiring.change(new Base.Local(base));
    }
    return host.build().proposes()
        ? CiPlan.change(wiring, host.build())
        : new Change.Unknown("this build is of no pull request, and --base is not given");
  }

  private static String text(Impact impact) {
    int total = impact.screens().size() + impact.skipped().size();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%d of %d screen%s affected%s"
            .formatted(
                impact.screens().size(),
                total,
                total == 1 ? "" : "s",
                impact.base() == null ? "" : " since " + Commit.abbreviate(impact.base())));
    int width = impact.screens().stream().mapToInt(s -> s.screen().length()).max().orElse(1);
    for (Impact.Selected screen : impact.screens()) {
      lines.add(("  %-" + width + "s  %s").formatted(screen.screen(), Plain.line(screen.reason())));
    }
    if (!impact.ignored().isEmpty()) {
      lines.add("Changed without effect:");
    }
    impact.ignored().stream()
        .limit(IGNORED_SHOWN)
        .forEach(file -> lines.add("  " + Plain.line(file.file() + " " + file.reason())));
    if (impact.ignored().size() > IGNORED_SHOWN) {
      lines.add("  and " + (impact.ignored().size() - IGNORED_SHOWN) + " more (see --json)");
    }
    return String.join("\n", lines) + "\n";
  }
}
