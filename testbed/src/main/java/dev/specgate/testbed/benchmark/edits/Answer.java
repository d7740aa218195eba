package dev.specgate.testbed.benchmark.edits;

import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/**
 * What guard said of one case.
 *
 * @param folder where the edited site is in the repository, such as "public"
 * @param screen the case's entry in guard's JSON result
 */
record Answer(LabelledCase labelled, String folder, int exit, JsonNode screen) {
  /** How an answer is counted. */
  enum Grade {
    RIGHT_LINE,
    NO_LINE,
    WRONG_LINE,
    SEVERAL_ROWS,
    PASSED,
    QUIET,
    FALSE_ALARM,
    ERROR,
    /** A faint or unsteady edit, which guard may report or not. */
    NOT_GRADED;

    boolean isMiss() {
      return this != RIGHT_LINE && this != QUIET && this != NOT_GRADED;
    }

    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  Grade grade() {
    if (exit != 0 && exit != 1) {
      return Grade.ERROR;
    }
    return switch (labelled.label().visibility()) {
      case VISIBLE -> exit == 0 ? Grade.PASSED : gradeRows();
      case INVISIBLE -> exit == 0 && findings().isEmpty() ? Grade.QUIET : Grade.FALSE_ALARM;
      case FAINT, UNSTEADY -> Grade.NOT_GRADED;
    };
  }

  String describe() {
    StringBuilder details = new StringBuilder();
    if (labelled.label().visibility() == Label.Visibility.VISIBLE) {
      details.append("want one row at ").append(labelled.rightLines()).append('\n');
    }
    details.append("got exit ").append(exit).append('\n');
    screen.findValues("error").forEach(error -> details.append("got ").append(error).append('\n'));
    findings().forEach(finding -> details.append(describe(finding)).append('\n'));
    return grade().label().toUpperCase(Locale.ROOT)
        + " "
        + labelled.describe()
        + details.toString().indent(4);
  }

  private String describe(JsonNode finding) {
    return "got %s %s: %s -> %s on %s, %s consequences, at %s:%s %s"
        .formatted(
            finding.path("severity").asString(""),
            finding.path("property").asString(""),
            finding.path("want").asString(""),
            finding.path("got").asString(""),
            finding.path("selector").asString(""),
            finding.path("consequences").asInt(0),
            finding.at("/source/path").asString("?").replace(folder + "/", ""),
            finding.at("/source/line").asString("?"),
            finding.path("note").asString(""))
        .strip();
  }

  private Grade gradeRows() {
    if (findings().size() > 1) {
      return Grade.SEVERAL_ROWS;
    }
    JsonNode source = screen.at("/findings/0/source");
    if (!source.has("line")) {
      return Grade.NO_LINE;
    }
    String path = source.path("path").asString("");
    int line = source.path("line").asInt();
    boolean right =
        labelled.rightLines().stream()
            .filter(lines -> path.equals(folder + "/" + lines.file()))
            .anyMatch(lines -> lines.first() <= line && line <= lines.last());
    return right ? Grade.RIGHT_LINE : Grade.WRONG_LINE;
  }

  private List<JsonNode> findings() {
    return screen.path("findings").valueStream().toList();
  }
}
