package dev.specgate.reporter.accept;

import dev.specgate.engine.lock.LockStore;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A lock and its picture in the repository. {@code base} is their path without the ending. */
record LockFiles(String base) {
  private static final Pattern PATH =
      Pattern.compile("((?:.*/)?" + Pattern.quote(LockStore.PATH) + "/[^/]+)\\.(?:json|png)");

  static Optional<LockFiles> of(String path) {
    Matcher match = PATH.matcher(path);
    return match.matches() ? Optional.of(new LockFiles(match.group(1))) : Optional.empty();
  }

  String lock() {
    return base + ".json";
  }

  String picture() {
    return base + ".png";
  }

  List<String> both() {
    return List.of(lock(), picture());
  }

  String name() {
    return lock().substring(base.lastIndexOf('/') + 1);
  }
}
