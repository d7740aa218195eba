package dev.specgate.testbed.benchmark.speed;

import static java.util.Objects.requireNonNull;

import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One suite, served to specgate and its peers, which take turns on it. */
final class Race {
  private static final String DRIFT = "<style>\nh1 {\n  margin-top: 24px !important;\n}\n</style>";

  private final Suite suite;
  private final SpecgateTool specgate;
  private final List<Peer> peers;
  private final List<Shot> shots;
  private final int rounds;
  private final Scoreboard board;
  private final Map<Tool, List<Timing>> clean = new LinkedHashMap<>();

  Race(
      Suite suite,
      SpecgateTool specgate,
      List<Peer> peers,
      List<Shot> shots,
      int rounds,
      Scoreboard board) {
    this.suite = suite;
    this.specgate = specgate;
    this.peers = peers;
    this.shots = shots;
    this.rounds = rounds;
    this.board = board;
  }

  void clean() throws IOException {
    if (clean.isEmpty()) {
      clean.putAll(inTurns("Clean, " + shots.size() + " captures", 3, shots, List.of()));
    }
  }

  void drift() throws IOException {
    List<Shot> changed = shots.subList(0, Math.max(1, shots.size() / 8) * 2);
    suite.edit(workspace().root(), changed, DRIFT);
    inTurns(changed.size() + " of " + shots.size() + " drifting", 2, shots, changed);
    workspace().reset();
  }

  void cold() throws IOException {
    inTurns("One capture", 1.5, shots.subList(0, 1), List.of());
    workspace().reset();
  }

  /** A pull request under GitHub Actions that edits two pages, against the peers' full run. */
  void ci() throws IOException {
    clean();
    String work = "ci, 2 of " + shots.size() / 2 + " screens reached";
    // Not the home page, which scripts name, and which so may reach every screen.
    List<Shot> reached = shots.subList(shots.size() - 8, shots.size() - 4);
    PullRequest request =
        PullRequest.open(workspace(), root -> suite.edit(root, reached, "<!-- edited -->"));
    List<Timing> own = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      own.add(
          specgate.time(
              specgate.launch(request.variables(), "ci", "--no-publish", "--json"),
              reached,
              round == 0));
    }
    workspace().git("checkout", "-q", "main");
    board.detail(work, suite.label(), specgate, own, List.of());
    board.faster(
        work,
        suite.label(),
        7,
        own,
        peers.stream().map(peer -> requireNonNull(clean.get(peer))).toList());
  }

  /** Every page under ten names. It runs once, being long enough to even itself out. */
  void many() throws IOException {
    clean();
    List<Shot> copies = new ArrayList<>();
    for (int copy = 0; copy < 10; copy++) {
      for (Shot shot : shots) {
        Shot twin =
            new Shot(
                shot.page() + "-" + copy, shot.viewport(), shot.url(), shot.width(), shot.height());
        for (String type : List.of(".json", ".png")) {
          Files.copy(
              workspace().locks().resolve(shot.name() + type),
              workspace().locks().resolve(twin.name() + type));
        }
        copies.add(twin);
      }
    }
    String work = "Clean, " + copies.size() + " captures";
    Timing timing = specgate.time(copies, true);
    workspace().reset();
    board.detail(work, suite.label(), specgate, List.of(timing), List.of());
    board.scales(work, suite.label(), requireNonNull(clean.get(specgate)), List.of(timing));
    board.fits(work, suite.label(), timing.peak());
  }

  private Map<Tool, List<Timing>> inTurns(
      String work, double target, List<Shot> chosen, List<Shot> changed) throws IOException {
    List<Tool> order =
        Stream.<Tool>concat(Stream.of(specgate), peers.stream())
            .collect(Collectors.toCollection(ArrayList::new));
    Map<Tool, List<Timing>> timings = new LinkedHashMap<>();
    // Sampling memory takes processor time, so it has a round of its own, which also warms the
    // caches.
    Map<Tool, Memory.Peak> peaks = new HashMap<>();
    for (Tool tool : order) {
      peaks.put(tool, tool.time(chosen, true).peak());
    }
    for (int round = 0; round < rounds; round++) {
      for (Tool tool : order) {
        Timing timing = tool.time(chosen, false).with(requireNonNull(peaks.get(tool)));
        timings.computeIfAbsent(tool, first -> new ArrayList<>()).add(timing);
        System.out.println(
            suite.label()
                + ": "
                + work
                + ": "
                + tool.name()
                + " "
                + Table.decimal(timing.seconds())
                + " s, failed "
                + new TreeSet<>(timing.failed()));
      }
      // Each tool follows each of the others in turn, and so inherits what they leave in the
      // caches.
      Collections.reverse(order.subList(1, order.size()));
    }
    timings.forEach((tool, own) -> board.detail(work, suite.label(), tool, own, changed));
    board.faster(
        work,
        suite.label(),
        target,
        requireNonNull(timings.get(specgate)),
        peers.stream().map(peer -> requireNonNull(timings.get(peer))).toList());
    return timings;
  }

  private Workspace workspace() {
    return specgate.workspace();
  }
}
