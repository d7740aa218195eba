package dev.specgate.engine.blame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** The file without these edits of it, with the line numbers of today. */
  static List<Statement.Line> undone(Path file, List<History.Edit> edits) {
    List<String> text = of(file);
    Set<Integer> added =
        edits.stream()
            .filter(edit -> !edit.removed())
            .map(History.Edit::line)
            .collect(Collectors.toSet());
    return Stream.concat(
            edits.stream()
                .filter(History.Edit::removed)
                .map(edit -> new Statement.Line(edit.text(), edit.line())),
            IntStream.rangeClosed(1, text.size())
                .filter(line -> !added.contains(line))
                .mapToObj(line -> new Statement.Line(text.get(line - 1), line)))
        .sorted(Comparator.comparingInt(Statement.Line::number))
        .toList();
  }
}
