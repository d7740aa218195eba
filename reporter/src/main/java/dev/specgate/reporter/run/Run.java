package dev.specgate.reporter.run;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a result folder knows beside the result: its {@code run.json}.
 *
 * @param specgate the folder's format, and the sign that the folder is ours to replace
 * @param onMain findings that the target branch already has, which the result no longer holds
 * @param contract what lint checked against, if it ran
 */
public record Run(
    int specgate,
    Origin origin,
    Shard shard,
    Scope scope,
    Accepted accepted,
    List<ScreenResult> onMain,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Contract contract) {
  public static final int FORMAT = 1;

  public static Run of(Origin origin, Shard shard, Scope scope, Accepted accepted) {
    return new Run(FORMAT, origin, shard, scope, accepted, List.of(), null);
  }

  public Run withOnMain(List<ScreenResult> screens) {
    return new Run(specgate, origin, shard, scope, accepted, screens, contract);
  }

  public Run withContract(@Nullable Contract allowed) {
    return new Run(specgate, origin, shard, scope, accepted, onMain, allowed);
  }
}
