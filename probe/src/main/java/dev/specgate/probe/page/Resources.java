package dev.specgate.probe.page;

import dev.specgate.engine.Fault;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/**
 * Judges what a page failed to load. A page without its own styles must never become a baseline.
 */
final class Resources {
  private Resources() {}

  /** Throws for a failure of the app's own, and returns a notice for each of another host's. */
  static List<String> check(Traffic traffic, URI page, Frame frame) {
    if (traffic.status() >= 400) {
      throw Fault.page(
          page
              + " answered with HTTP "
              + traffic.status()
              + ". Check \"app.url\", and that the app serves this page to this host name.");
    }
    String host = Routes.hostOf(page.toString());
    List<Traffic.Failure> failures = traffic.failures();
    List<String> notices = new ArrayList<>();
    // A font with several sources has failed only when all of them did.
    JsonNode failedFonts = traffic.fonts().isEmpty() ? null : frame.call("failedFonts");
    boolean fontMissing = failedFonts != null && !failedFonts.isEmpty();
    for (Traffic.Failure failure : failures) {
      String what = failure.type().toLowerCase(Locale.ROOT) + " " + failure.url();
      if (!isOwn(failure.url(), host)) {
        notices.add(
            "the "
                + what
                + " did not load; list its host under \"capture.block\" to measure the same everywhere");
      } else if (fontMissing || !failure.type().equals("Font")) {
        throw Fault.page(
            "The "
                + what
                + " did not load ("
                + failure.reason()
                + "). Fix its path or build it, then run again.");
      }
    }
    if (failedFonts != null
        && fontMissing
        && traffic.fonts().stream().allMatch(url -> isOwn(url, host))) {
      throw Fault.page(
          "The font \""
              + failedFonts.path(0).asString()
              + "\" did not load: its file is not a font that the browser can read. Replace the file.");
    }
    return notices;
  }

  static boolean isLoopback(String host) {
    return host.matches("([\\w.-]+\\.)?localhost(:\\d+)?|127\\.[\\d.:]+|\\[::1](:\\d+)?");
  }

  private static boolean isOwn(String url, String pageHost) {
    String host = Routes.hostOf(url);
    return isLoopback(host)
        || host.replaceFirst(":\\d+$", "").equals(pageHost.replaceFirst(":\\d+$", ""));
  }
}
