package dev.specgate.testbed.benchmark.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import tools.jackson.databind.JsonNode;

/** What guard said of one case, against what it should have said. */
record Score(List<Edit.Expected> expected, int exit, JsonNode result) {
  boolean defect() {
    return !expected.isEmpty();
  }

  boolean css() {
    return expected.stream().anyMatch(Edit.Expected::css);
  }

  boolean caught() {
    return exit == 1;
  }

  boolean quiet() {
    return exit == 0 && findings().isEmpty();
  }

  /** One row for each change, and no other. */
  boolean named() {
    List<JsonNode> left = new ArrayList<>(findings());
    for (Edit.Expected row : expected) {
      Optional<JsonNode> match =
          left.stream()
              .filter(f -> row.names().contains(f.path("property").asString()))
              .findFirst();
      if (match.isEmpty()) {
        return false;
      }
      left.remove(match.get());
    }
    return caught() && left.isEmpty();
  }

  boolean rightLine() {
    return expected.stream()
        .filter(Edit.Expected::css)
        .allMatch(row -> sources().anyMatch(source -> holds(row, source)));
  }

  boolean wrongLine() {
    return sources().anyMatch(source -> expected.stream().noneMatch(row -> holds(row, source)));
  }

  /** Empty for a perfect answer. */
  List<String> misses() {
    if (!defect()) {
      return quiet() ? List.of() : List.of("refactor reported");
    }
    if (!caught()) {
      return List.of("not caught");
    }
    List<String> misses = new ArrayList<>();
    if (!named()) {
      misses.add(
          findings().size() == expected.size() ? "other property" : findings().size() + " rows");
    }
    if (wrongLine()) {
      misses.add("wrong line");
    } else if (!rightLine()) {
      misses.add("no line");
    }
    return List.copyOf(misses);
  }

  String inFull() {
    StringJoiner text = new StringJoiner("\n    ", "    ", "");
    expected.forEach(
        row -> text.add("want " + String.join(" or ", row.names()) + " at " + row.lines()));
    text.add("got exit " + exit);
    result.findValues("error").forEach(error -> text.add("got " + error));
    for (JsonNode finding : findings()) {
      JsonNode source = finding.path("source");
      text.add(
          "got %s %s: %s -> %s on %s, %s consequences, at %s:%s %s"
              .formatted(
                  finding.path("severity").asString(),
                  finding.path("property").asString(),
                  finding.path("want").asString(),
                  finding.path("got").asString(),
                  finding.path("selector").asString(),
                  finding.path("consequences").asString(),
                  source.path("path").asString("?"),
                  source.path("line").asString("?"),
                  finding.path("note").asString()));
    }
    return text.toString();
  }

  private List<JsonNode> findings() {
    return StreamSupport.stream(result.at("/screens/0/findings").spliterator(), false).toList();
  }

  private Stream<JsonNode> sources() {
    return findings().stream().filter(f -> f.has("source")).map(f -> f.get("source"));
  }

  private static boolean holds(Edit.Expected row, JsonNode source) {
    return row.lines().stream().anyMatch(span -> span.holds(source));
  }
}
