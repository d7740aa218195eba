package dev.specgate.engine.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.git.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines of CI files that choose which specgate, image or browser measures the pages. */
public final class Pins {
  private static final Pattern CI_FILE =
      Pattern.compile(
          "(?i)(.*/)?(\\.(github|circleci|buildkite|ci)/.*(?<!\\.md)|[^/]*(jenkins|docker|container)file[^/]*"
              + "|[^/]*(compose|-ci|pipelines|action)[^/]*\\.ya?ml|\\.tool-versions|\\.?mise\\.toml|\\.env)");

  private static final Pattern OURS = Pattern.compile("(?i)specgate|PLAYWRIGHT_SERVER_URL");

  /** A file that runs specgate may also choose its version or machine on a line of its own. */
  private static final Pattern PIN =
      Pattern.compile(
          "(?i)specgate\\S*[@:=/]\\S|specgate(-\\d|.*tool)|specgate[\\w-]*\\s*[:=]?\\s*['\"]?v?\\d|specgate_\\w+|playwright[@:_]"
              + "|^(- )?(image|version|container|runs-on):|^(from|image|tool)\\s");

  private Pins() {}

  /** The first file in which such a line came, went or changed. */
  public static Optional<String> changedIn(Change.Known change) {
    return change.paths().stream()
        .filter(CI_FILE.asMatchPredicate())
        .filter(path -> {
          Path file = change.root().resolve(path);
          return !pins(change.before(file)).equals(pins(read(file)));
        })
        .findFirst();
  }

  private static Set<String> pins(Optional<byte[]> file) {
    String text = file.map(bytes -> new String(bytes, UTF_8)).orElse("");
    if (!OURS.matcher(text).find()) {
      return Set.of();
    }
    return text.lines()
        .map(line -> line.replaceFirst("(^|\\s)(#|//).*", "").strip())
        .filter(PIN.asPredicate())
        .collect(Collectors.toSet());
  }

  private static Optional<byte[]> read(Path file) {
    try {
      return Optional.of(Files.readAllBytes(file));
    } catch (IOException deleted) {
      return Optional.empty();
    }
  }
}
