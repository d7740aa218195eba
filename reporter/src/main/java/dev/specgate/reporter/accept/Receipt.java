package dev.specgate.reporter.accept;

import dev.specgate.engine.result.Outcome;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Words;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What an accept committed.
 *
 * @param unpictured how many reference pictures could not go with their locks
 * @param reports each project's verdict on the new commit
 */
public record Receipt(String commit, List<String> screens, int unpictured, List<Report> reports) {

  /** {@code code} makes a name safe for the medium. */
  public String text(UnaryOperator<String> code) {
    List<String> left =
        reports.stream()
            .flatMap(report -> report.result().screens().stream())
            .filter(screen -> screen.outcome() != Outcome.CLEAN)
            .map(screen -> code.apply(screen.name()))
            .toList();
    return "Accepted "
        + Words.list(screens.stream().map(code).toList())
        + " in "
        + commit.substring(0, 7)
        + "."
        + (left.isEmpty() ? "" : " Still open: " + Words.list(left) + ".")
        + (unpictured == 0
            ? ""
            : " Left out: "
                + Words.count(unpictured, "reference picture")
                + " in Git LFS or past the limit of one commit.");
  }
}
