package dev.specgate.reporter.run;

import java.util.List;
import java.util.Map;

/**
 * What a run set out to check, over all its shards.
 *
 * @param selected the names of the captures to check
 * @param reasons why each screen was selected
 * @param skipped the names of the captures that the change cannot affect
 * @param warnings what made the selection less exact
 */
public record Scope(
    List<String> selected,
    Map<String, String> reasons,
    List<String> skipped,
    List<String> warnings) {

  /** These captures, chosen by the user. */
  public static Scope of(List<String> selected) {
    return new Scope(selected, Map.of(), List.of(), List.of());
  }
}
