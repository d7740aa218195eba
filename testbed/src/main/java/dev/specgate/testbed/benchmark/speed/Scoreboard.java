package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Median;
import dev.specgate.testbed.benchmark.Table;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The figures of a run, and whether they meet their targets. */
final class Scoreboard {
  private static final int JVM_MEGABYTES = 512;
  private static final int ALL_MEGABYTES = 2048;

  private final Table targets = new Table("Work", "Site", "Target", "Measured", "Met");
  private final Table details =
      new Table("Work", "Site", "Tool", "Median s", "Rounds", "Peak MB", "False alarms", "Missed");
  private boolean met = true;

  /** The rounds of one tool on one piece of work, in which only {@code changed} should fail. */
  void detail(String work, String site, Tool tool, List<Timing> rounds, List<Shot> changed) {
    Set<String> names = changed.stream().map(Shot::name).collect(Collectors.toSet());
    long failed = rounds.stream().mapToLong(round -> round.failed().size()).sum();
    long right =
        rounds.stream().flatMap(round -> round.failed().stream()).filter(names::contains).count();
    long missed = (long) names.size() * rounds.size() - right;
    details.add(
        work,
        site,
        tool.name() + (tool instanceof Peer peer ? ", " + peer.concurrency + " at once" : ""),
        Table.decimal(Timing.median(rounds)),
        rounds.stream()
            .map(round -> Table.decimal(round.seconds()))
            .collect(Collectors.joining(" ")),
        rounds.getFirst().peak().all(),
        failed - right,
        missed);
    // Speed counts for nothing beside a wrong verdict.
    met &= tool instanceof Peer || (failed == right && missed == 0);
  }

  /** The median, over the rounds, of the faster peer's time to specgate's. */
  void faster(
      String work, String site, double target, List<Timing> own, Collection<List<Timing>> peers) {
    peers.stream()
        .min(Comparator.comparingDouble(Timing::median))
        .ifPresent(peer -> {
          double ratio =
              Median.of(
                  IntStream.range(0, own.size())
                      .mapToObj(i -> peer.get(i).seconds() / own.get(i).seconds())
                      .toList());
          add(
              work,
              site,
              "at least " + target + "x the faster peer",
              Table.decimal(ratio) + "x",
              ratio >= target);
        });
  }

  /** Ten times the work. */
  void scales(String work, String site, List<Timing> small, List<Timing> large) {
    double ratio = Timing.median(large) / Timing.median(small);
    add(work, site, "at most 10 times a tenth of it", Table.decimal(ratio) + " times", ratio <= 10);
  }

  void fits(String work, String site, Memory.Peak peak) {
    add(work, site, "JVM under 512 MB", peak.own() + " MB", peak.own() < JVM_MEGABYTES);
    add(work, site, "all processes under 2 GB", peak.all() + " MB", peak.all() < ALL_MEGABYTES);
  }

  boolean print() {
    details.print();
    targets.print();
    return met;
  }

  private void add(String work, String site, String target, String measured, boolean reached) {
    targets.add(work, site, target, measured, reached ? "yes" : "no");
    met &= reached;
  }
}
