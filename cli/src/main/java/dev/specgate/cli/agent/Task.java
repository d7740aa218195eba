package dev.specgate.cli.agent;

import dev.specgate.engine.design.Revision;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.store.JsonFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JacksonException;

/**
 * What lasts from one round of an agent's work to the next.
 *
 * @param rounds how many rounds in a row have failed, for each choice of captures
 * @param pins the revision of each Figma file
 */
record Task(Map<String, Integer> rounds, Map<String, Revision> pins) {
  /** After a longer pause, the agent is taken to be at other work. */
  private static final Duration PAUSE = Duration.ofMinutes(30);

  Task {
    rounds = new ConcurrentHashMap<>(rounds);
    pins = new ConcurrentHashMap<>(pins);
  }

  static Task fresh() {
    return new Task(Map.of(), Map.of());
  }

  static boolean hasLapsed(Instant lastUsed) {
    return lastUsed.plus(PAUSE).isBefore(Instant.now());
  }

  /** A fresh one unless the file holds a task that is under way. */
  static Task read(Path file) {
    try {
      return hasLapsed(Files.getLastModifiedTime(file).toInstant())
          ? fresh()
          : Jackson.MAPPER.readValue(file.toFile(), Task.class);
    } catch (IOException | JacksonException absentOrDamaged) {
      return fresh();
    }
  }

  /** Leaves no file once everything has passed. */
  void write(Path file) {
    if (rounds.isEmpty()) {
      file.toFile().delete();
    } else {
      AtomicFile.write(file.resolveSibling(".gitignore"), "*\n");
      AtomicFile.write(file, JsonFile.text(this));
    }
  }

  /** Counts a round, and returns its number. A pass starts the count again. */
  int round(String captures, boolean passed) {
    int round = rounds.merge(captures, 1, Integer::sum);
    if (passed) {
      rounds.remove(captures);
    }
    return round;
  }
}
