package dev.specgate.engine.blame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.port.Cascade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The lines of source files. A file that cannot be read has none. */
public final class Lines {
  private Lines() {}

  static List<String> of(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8).lines().toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  public static String at(Cascade.Place place) {
    List<String> lines = of(place.file());
    return place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
  }
}
