package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One edit to a file: a line that was rewritten, or neighbouring lines that came or went.
 *
 * @param lines never empty
 */
record Hunk(List<History.Edit> lines) {
  /** {@code edits} are those of one file. */
  static List<Hunk> in(List<History.Edit> edits) {
    Map<Integer, List<History.Edit>> byLine =
        edits.stream()
            .collect(Collectors.groupingBy(History.Edit::line, TreeMap::new, Collectors.toList()));
    List<Hunk> hunks = new ArrayList<>();
    byLine.forEach((line, own) -> {
      boolean continues =
          byLine.containsKey(line - 1) && own.stream().noneMatch(History.Edit::removed);
      if (!continues) {
        hunks.add(new Hunk(new ArrayList<>()));
      }
      hunks.getLast().lines.addAll(own);
    });
    return hunks;
  }

  Path file() {
    return lines.getFirst().file();
  }

  /** Its first line that is not blank. */
  Cascade.Place place() {
    return Edits.placeOf(
        lines.stream().filter(line -> !line.text().isBlank()).findFirst().orElse(lines.getFirst()));
  }

  boolean holds(Cascade.Place place) {
    return lines.stream().map(Edits::placeOf).anyMatch(place::equals);
  }
}
