package dev.specgate.testbed.benchmark.mutation;

import dev.specgate.testbed.benchmark.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The scores of each set of cases, against the targets. */
final class Totals {
  private static final double SHARE = 0.95;

  private final Map<String, List<Score>> sets = new LinkedHashMap<>();

  void add(String set, Score score) {
    sets.computeIfAbsent(set, name -> new ArrayList<>()).add(score);
  }

  /** Whether every set meets every target. */
  boolean print() {
    Table table =
        new Table(
            "Cases",
            "Caught",
            "One row, right property",
            "CSS: right line",
            "Wrong line",
            "Refactors quiet");
    boolean met = true;
    for (Map.Entry<String, List<Score>> set : sets.entrySet()) {
      List<Score> defects = set.getValue().stream().filter(Score::defect).toList();
      Count caught = Count.of(defects, Score::caught);
      Count named = Count.of(defects, Score::named);
      Count right = Count.of(defects.stream().filter(Score::css).toList(), Score::rightLine);
      Count wrong = Count.of(defects, Score::wrongLine);
      Count quiet =
          Count.of(set.getValue().stream().filter(s -> !s.defect()).toList(), Score::quiet);
      table.add(set.getKey(), caught, named, right, wrong, quiet);
      met &=
          caught.reaches(1)
              && named.reaches(SHARE)
              && right.reaches(SHARE)
              && wrong.some == 0
              && quiet.reaches(1);
    }
    table.print();
    return met;
  }

  private record Count(long some, int all) {
    static Count of(List<Score> scores, Predicate<Score> test) {
      return new Count(scores.stream().filter(test).count(), scores.size());
    }

    boolean reaches(double share) {
      return some >= share * all;
    }

    @Override
    public String toString() {
      return some + " of " + all;
    }
  }
}
