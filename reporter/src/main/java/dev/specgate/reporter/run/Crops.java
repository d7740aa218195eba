package dev.specgate.reporter.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.Digest;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** PNG files by their path in a result folder. */
public record Crops(Map<String, byte[]> files) {
  public static final Crops NONE = new Crops(Map.of());
  public static final String FOLDER = "crops";

  /** The subject of a new screen's picture. A finding's crops have its id as their subject. */
  public static final String WHOLE_SCREEN = "screen";

  private static final Pattern FILE_NAME =
      Pattern.compile("(?!\\.)[^/\\\\:*?\"<>|\\p{Cntrl}]{1,242}");

  /** Which of the two pictures. */
  public enum Side {
    WANT,
    GOT
  }

  /** The subject of the crops that show how a lock changed. */
  public static String accepted(Finding finding) {
    return "accepted-" + finding.id();
  }

  /** Where such a crop belongs, whatever a result calls its screens and findings. */
  public static String name(ScreenResult screen, String subject, Side side) {
    return String.join(
        "/",
        FOLDER,
        segment(screen.name().replace('/', '.')),
        segment(subject + (side == Side.WANT ? ".want" : ".got")) + ".png");
  }

  /** A path as a relative URL. */
  public static String href(String path) {
    return URLEncoder.encode(path, UTF_8).replace("%2F", "/").replace("+", "%20");
  }

  public Optional<String> path(ScreenResult screen, Finding finding, Side side) {
    return path(screen, finding.id(), side);
  }

  public Optional<String> path(ScreenResult screen, String subject, Side side) {
    return Optional.of(name(screen, subject, side)).filter(files::containsKey);
  }

  public Crops and(Crops other) {
    Map<String, byte[]> all = new TreeMap<>(other.files);
    all.putAll(files);
    return new Crops(all);
  }

  private static String segment(String text) {
    return FILE_NAME.matcher(text).matches() ? text : Digest.of(text);
  }
}
