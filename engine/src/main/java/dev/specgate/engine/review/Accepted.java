package dev.specgate.engine.review;

import dev.specgate.engine.result.ScreenResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pull request has declared to be right, which a reviewer should see although it passes.
 *
 * @param settings each way in which the config or an approval now checks less
 */
public record Accepted(List<Relock> locks, List<Setting> settings) {
  public static final Accepted NOTHING = new Accepted(List.of(), List.of());

  /**
   * A lock that the pull request added or replaced.
   *
   * @param screen how the new lock differs from the old one, in values and in environment
   */
  public record Relock(String reason, boolean added, ScreenResult screen) {}

  /**
   * One loosened setting, such as "Ignores" and {@code .clock}.
   *
   * @param screens where it applies; empty for all
   * @param reason an approval has one
   */
  public record Setting(String what, String value, List<String> screens, @Nullable String reason) {
    public Setting(String what, String value, List<String> screens) {
      this(what, value, screens, null);
    }
  }

  public boolean any() {
    return !locks.isEmpty() || !settings.isEmpty();
  }
}
