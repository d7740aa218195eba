package dev.specgate.engine.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a run.
 *
 * @param error what stopped the run before or apart from its screens
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Result(
    int schema, Outcome outcome, List<ScreenResult> screens, ScreenResult.@Nullable Problem error) {
  public static final int SCHEMA = 1;

  public static Result of(List<ScreenResult> screens) {
    Outcome worst = screens.stream().map(ScreenResult::outcome).reduce(Outcome.CLEAN, Outcome::max);
    return new Result(SCHEMA, worst, screens, null);
  }

  /** The same screens, in a run that {@code problem} cut short, if there is one. */
  public Result stoppedBy(ScreenResult.@Nullable Problem problem) {
    return problem == null ? this : new Result(schema, Outcome.ERROR, screens, problem);
  }

  public static Result failed(Fault fault) {
    return new Result(SCHEMA, Outcome.ERROR, List.of(), ScreenResult.Problem.of(fault));
  }
}
