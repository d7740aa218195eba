package dev.specgate.engine.lock;

import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.tolerance.Profile;
import java.util.List;
import java.util.stream.Stream;

/**
 * The machine that measured a page. It never depends on the page.
 *
 * @param fonts a fingerprint of the system's fonts
 * @param tolerances the name of the drift profile
 */
public record Environment(
    String browser, String platform, String architecture, String fonts, String tolerances) {

  public Environment under(Profile profile) {
    return new Environment(browser, platform, architecture, fonts, profile.name());
  }

  /** The fields in which {@code here} differs from this locked environment. */
  public List<ScreenResult.Mismatch> against(Environment here) {
    return Stream.of(
            mismatch("browser", browser, here.browser),
            mismatch("platform", platform, here.platform),
            mismatch("architecture", architecture, here.architecture),
            mismatch("fonts", fonts, here.fonts),
            mismatch("tolerances", tolerances, here.tolerances))
        .filter(field -> !field.want().equals(field.got()))
        .toList();
  }

  private static ScreenResult.Mismatch mismatch(String field, String want, String got) {
    return new ScreenResult.Mismatch(field, want, got);
  }
}
