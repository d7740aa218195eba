package dev.specgate.testbed.benchmark.speed;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the chosen rows of the speed table. */
@Command(
    name = "speed",
    description = "Times specgate, BackstopJS and Playwright's toHaveScreenshot in turns.")
public final class Speed implements Callable<Integer> {
  /** A line of the table of targets. */
  enum Row {
    CLEAN,
    DRIFT,
    COLD,
    CI,
    MANY,
    LONG
  }

  @Option(
      names = "--rows",
      split = ",",
      description = "Of clean, drift, cold, ci, many and long. All when left out.")
  Set<Row> rows = EnumSet.allOf(Row.class);

  @Option(
      names = "--sites",
      split = ",",
      description = "Of app, static and slow. The clean row runs on each, the others on the first.")
  List<Suite> suites = List.of(Suite.values());

  @Option(names = "--rounds", description = "Turns for each tool (default 3).")
  int rounds = 3;

  @Option(names = "--screens", description = "From 4 to 20 (the default), each at two viewports.")
  int screens = 20;

  @Option(names = "--alone", description = "Leave the peers out.")
  boolean alone;

  @Option(
      names = "--no-etags",
      description = "Serve files with no ETag, so that none can be reused.")
  boolean untagged;

  @Option(
      names = "--tune",
      description = "Find and remember each peer's best concurrency on each site, and stop.")
  boolean tune;

  private final Scoreboard board = new Scoreboard();

  @Override
  public Integer call() throws IOException {
    if (rounds < 1 || screens < 4 || screens > 20) {
      throw Fault.input("--rounds starts at 1, and --screens goes from 4 to 20.");
    }
    Set<Row> left = EnumSet.copyOf(rows);
    boolean longPage = left.remove(Row.LONG) && !tune;
    for (Suite suite : suites) {
      if (!left.isEmpty()) {
        run(suite, left);
      }
      left.retainAll(Set.of(Row.CLEAN));
    }
    if (longPage) {
      LongPage.race(rounds, board);
    }
    return board.print() ? 0 : 1;
  }

  private void run(Suite suite, Set<Row> chosen) throws IOException {
    Workspace workspace = Workspace.create("speed/" + suite.label());
    try (SiteServer server = suite.serve(workspace.root())) {
      if (!untagged) {
        server.validate();
      }
      List<Shot> shots = suite.shots(workspace.root(), server).subList(0, screens * 2);
      List<Peer> peers = peers(suite, shots);
      if (tune) {
        return;
      }
      SpecgateTool specgate = new SpecgateTool(workspace);
      specgate.baseline(shots);
      Race race = new Race(suite, specgate, peers, shots, rounds, board);
      for (Row row : chosen) {
        switch (row) {
          case CLEAN -> race.clean();
          case DRIFT -> race.drift();
          case COLD -> race.cold();
          case CI -> race.ci();
          case MANY -> race.many();
          case LONG -> throw new IllegalStateException("The long page needs no site");
        }
      }
    }
  }

  private List<Peer> peers(Suite suite, List<Shot> shots) throws IOException {
    if (alone) {
      return List.of();
    }
    Path home = Workspace.home().resolve("speed");
    List<Peer> peers =
        List.of(
            new BackstopTool(home.resolve(suite.label() + "-backstop")),
            new PlaywrightTool(home.resolve(suite.label() + "-playwright")));
    for (Peer peer : peers) {
      if (tune) {
        peer.baseline(shots);
        peer.tune(suite, shots);
      } else {
        peer.recall(suite);
        peer.baseline(shots);
      }
    }
    return peers;
  }
}
