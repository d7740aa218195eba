package dev.specgate.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Commit;
import dev.specgate.engine.impact.Impact;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "impact", description = "Lists the screens that a change can affect, and why.")
final class ImpactCommand implements Callable<Integer> {
  private static final int IGNORED_SHOWN = 10;

  private final Wiring wiring;

  @Option(
      names = "--base",
      paramLabel = "REV",
      description = "Compares with where HEAD left REV. Default: the default branch.")
  @Nullable String base;

  @Option(names = "--json", description = "Prints one JSON document.")
  boolean json;

  ImpactCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Impact impact = Impact.of(wiring.project(), wiring.change(new Base.Local(base)));
    impact.warnings().forEach(warning -> wiring.err().println("warning: " + plain(warning)));
    if (json) {
      wiring.out().println(new ObjectMapper().valueToTree(impact).toPrettyString());
    } else {
      print(impact, wiring.out());
    }
    return 0;
  }

  private static void print(Impact impact, PrintStream out) {
    int total = impact.screens().size() + impact.skipped().size();
    out.printf(
        "%d of %d screen%s affected%s%n",
        impact.screens().size(),
        total,
        total == 1 ? "" : "s",
        impact.base() == null ? "" : " since " + Commit.abbreviate(impact.base()));
    int width = impact.screens().stream().mapToInt(s -> s.screen().length()).max().orElse(1);
    for (Impact.Selected screen : impact.screens()) {
      out.printf("  %-" + width + "s  %s%n", screen.screen(), plain(screen.reason()));
    }
    if (!impact.ignored().isEmpty()) {
      out.println("Changed without effect:");
    }
    impact.ignored().stream()
        .limit(IGNORED_SHOWN)
        .forEach(file -> out.println(plain("  " + file.file() + "  " + file.reason())));
    if (impact.ignored().size() > IGNORED_SHOWN) {
      out.println("  and " + (impact.ignored().size() - IGNORED_SHOWN) + " more (see --json)");
    }
  }

  /** A file's name may hold line breaks and escape sequences. */
  private static String plain(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
