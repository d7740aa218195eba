package dev.specgate.testbed.benchmark.edits;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.edits.Answer.Grade;
import dev.specgate.testbed.benchmark.edits.Label.Visibility;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Counts labels and answers by site and by kind of edit, and holds them against the targets. */
final class Scorecard {
  private static final int PERCENT_QUIET = 99;
  private static final int PERCENT_RIGHT_LINE = 97;

  private Scorecard() {}

  static void printLabels(List<LabelledCase> cases) {
    Table table =
        new Table("Edits", "All", "Visible", "Only in motion", "Invisible", "Faint", "Unsteady");
    groups(cases, LabelledCase::change)
        .forEach((name, group) ->
            table.add(
                name,
                group.size(),
                count(group, Visibility.VISIBLE),
                group.stream().filter(each -> each.label().visibleOnlyInMotion()).count(),
                count(group, Visibility.INVISIBLE),
                count(group, Visibility.FAINT),
                count(group, Visibility.UNSTEADY)));
    table.print();
  }

  /** Returns whether every target is met. */
  static boolean printAnswers(List<Answer> answers) {
    Table table =
        new Table(
            "Edits",
            "Visible",
            "Passed",
            "One row, right line",
            "No line",
            "Wrong line",
            "Several rows",
            "Invisible",
            "Quiet",
            "Faint (failed)",
            "Errors");
    groups(answers, answer -> answer.labelled().change())
        .forEach((name, group) -> {
          List<Answer> faint = labelled(group, Visibility.FAINT);
          long faintFailed = faint.stream().filter(answer -> answer.exit() == 1).count();
          table.add(
              name,
              labelled(group, Visibility.VISIBLE).size(),
              count(group, Grade.PASSED),
              count(group, Grade.RIGHT_LINE),
              count(group, Grade.NO_LINE),
              count(group, Grade.WRONG_LINE),
              count(group, Grade.SEVERAL_ROWS),
              labelled(group, Visibility.INVISIBLE).size(),
              count(group, Grade.QUIET),
              faint.size() + " (" + faintFailed + ")",
              count(group, Grade.ERROR));
        });
    table.print();
    System.out.println();
    int visible = labelled(answers, Visibility.VISIBLE).size();
    int invisible = labelled(answers, Visibility.INVISIBLE).size();
    boolean caught =
        meets(
            "Visible edits that do not pass", visible - count(answers, Grade.PASSED), visible, 100);
    boolean quiet =
        meets(
            "Invisible edits that are quiet",
            count(answers, Grade.QUIET),
            invisible,
            PERCENT_QUIET);
    boolean named =
        meets(
            "Visible edits with one row and the right line",
            count(answers, Grade.RIGHT_LINE),
            visible,
            PERCENT_RIGHT_LINE);
    return caught && quiet && named;
  }

  private static boolean meets(String score, long right, int all, int targetPercent) {
    boolean met = right * 100 >= (long) all * targetPercent;
    System.out.printf(
        Locale.ROOT,
        "%s: %d of %d (%.1f%%), target %d%%%s%n",
        score,
        right,
        all,
        all == 0 ? 100 : 100.0 * right / all,
        targetPercent,
        met ? "" : ", MISSED");
    return met;
  }

  /** A group for each site, one for each kind of edit, and one of all. */
  private static <T> Map<String, List<T>> groups(List<T> items, Function<T, Case> caseOf) {
    Map<String, List<T>> groups = new LinkedHashMap<>();
    items.stream()
        .collect(groupingBy(caseOf.andThen(Case::site), TreeMap::new, toList()))
        .forEach((site, group) -> groups.put(site.label(), group));
    items.stream()
        .collect(groupingBy(caseOf.andThen(change -> change.edit().kind()), TreeMap::new, toList()))
        .forEach((kind, group) -> groups.put(kind.label(), group));
    groups.put("All", items);
    return groups;
  }

  private static List<Answer> labelled(List<Answer> answers, Visibility visibility) {
    return answers.stream()
        .filter(answer -> answer.labelled().label().visibility() == visibility)
        .toList();
  }

  private static long count(List<LabelledCase> cases, Visibility visibility) {
    return cases.stream().filter(each -> each.label().visibility() == visibility).count();
  }

  private static long count(List<Answer> answers, Grade grade) {
    return answers.stream().filter(answer -> answer.grade() == grade).count();
  }
}
