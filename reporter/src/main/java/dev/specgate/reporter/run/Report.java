package dev.specgate.reporter.run;

import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.summary.Summary;

/** Everything that a comment, a check or a result folder is made from. */
public record Report(Result result, Run run, Crops crops) {
  /** A run outside CI, with no pictures. */
  public static Report of(Result result) {
    Scope scope = Scope.of(result.screens().stream().map(ScreenResult::name).toList());
    return new Report(
        result, Run.of(Origin.LOCAL, Shard.WHOLE, scope, Accepted.NOTHING), Crops.NONE);
  }

  public Summary summary() {
    return Summary.of(result, run.scope().skipped().size());
  }

  public Report with(Result other) {
    return new Report(other, run, crops);
  }

  public Report with(Crops other) {
    return new Report(result, run, other);
  }
}
