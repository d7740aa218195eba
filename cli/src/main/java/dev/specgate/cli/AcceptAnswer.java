package dev.specgate.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.run.Accept;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code accept} prints: a result in which each refusal is its screen's error. */
record AcceptAnswer(@JsonUnwrapped Result result, List<String> written, List<String> unchanged) {

  static AcceptAnswer of(List<Accept.Accepted> accepted) {
    return new AcceptAnswer(
        Result.of(accepted.stream().map(Accept.Accepted::result).toList()),
        names(accepted, Accept.Status.WRITTEN),
        names(accepted, Accept.Status.UNCHANGED));
  }

  String text(boolean local) {
    List<String> lines = new ArrayList<>();
    written.forEach(name -> lines.add("written " + name));
    unchanged.forEach(name -> lines.add("unchanged " + name));
    Summary summary = Summary.of(result);
    summary
        .failures()
        .forEach((problem, screens) -> {
          lines.add("refused " + Words.list(screens));
          problem.message().lines().forEach(line -> lines.add("  " + line));
        });
    summary
        .unseen()
        .forEach(
            (what, screens) -> lines.add("not compared on " + Words.list(screens) + ": " + what));
    summary
        .notices()
        .forEach((what, screens) -> lines.add("note on " + Words.list(screens) + ": " + what));
    if (!written.isEmpty()) {
      lines.add(
          local
              ? "On this machine, guard now compares with " + LocalBaseline.PATH + "."
              : "Commit " + Project.FOLDER + " with the change.");
    }
    return lines.stream().map(line -> Plain.line(line) + "\n").collect(Collectors.joining());
  }

  private static List<String> names(List<Accept.Accepted> accepted, Accept.Status status) {
    return accepted.stream()
        .filter(one -> one.status() == status)
        .map(one -> one.result().name())
        .toList();
  }
}
