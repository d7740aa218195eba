package dev.specgate.jenkins;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the step does. */
enum Mode {
  GATE("Gate: compare the affected screens with their locks"),
  AUDIT("Audit: look for stale locks"),
  PUBLISH("Publish: merge this build's shards into one verdict"),
  ACCEPT("Accept: commit a build's candidate locks");

  final String label;

  Mode(String label) {
    this.label = label;
  }

  static Mode of(String word) {
    return Arrays.stream(values())
        .filter(mode -> mode.word().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() ->
            new IllegalArgumentException(
                "specgate has no mode '%s'. Use one of: %s."
                    .formatted(
                        word,
                        Arrays.stream(values())
                            .map(Mode::word)
                            .collect(Collectors.joining(", ")))));
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
