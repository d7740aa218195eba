package dev.specgate.jenkins;

import hudson.AbortException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A result folder's {@code overview.json}, the only file in it that the controller parses. */
public record Overview(
    Outcome outcome,
    String headline,
    Counts counts,
    List<Problem> problems,
    List<Cause> causes,
    int omitted,
    List<String> notes) {
  static final String FILE = "overview.json";

  private static final int SCHEMA = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES).build();

  /** The same counts as the GitHub Action's outputs. */
  public record Counts(int screens, int failedScreens, int newScreens, int changes) {}

  /** Why some screens have no verdict. */
  public record Problem(String blame, String screens, String message, @Nullable String picture) {}

  /** A cause, merged across screens. Crops are paths in the folder. */
  public record Cause(
      String severity,
      String element,
      String property,
      String want,
      String got,
      @Nullable String source,
      String detail,
      @Nullable String wantCrop,
      @Nullable String gotCrop) {}

  public Overview {
    Objects.requireNonNull(outcome);
    Objects.requireNonNull(headline);
    Objects.requireNonNull(counts);
    problems = List.copyOf(problems);
    causes = List.copyOf(causes);
    notes = List.copyOf(notes);
  }

  static Overview parse(byte[] bytes) throws IOException {
    try {
      JsonNode document = JSON.readTree(bytes);
      int schema = document.path("schema").asInt(0);
      if (schema != SCHEMA) {
        throw new AbortException(
            "This specgate writes results in format %d, and the plugin reads format %d. Install the same release of both."
                .formatted(schema, SCHEMA));
      }
      return JSON.treeToValue(document, Overview.class);
    } catch (JacksonException e) {
      throw new AbortException("The result folder's " + FILE + " is damaged. Run the build again.");
    }
  }

  /** A program that dies after writing its folder has not passed, whatever the folder says. */
  Overview endedWith(int exit) {
    Outcome ended = Outcome.ofExit(exit);
    return ended.compareTo(outcome) <= 0
        ? this
        : new Overview(
            ended, "Ended with exit code " + exit, counts, problems, causes, omitted, notes);
  }

  /** The headline, with whose fault each kind of problem is. */
  String verdict() {
    List<String> blames = problems.stream().map(Problem::blame).distinct().toList();
    return headline + "." + (blames.isEmpty() ? "" : " " + String.join(". ", blames) + ".");
  }
}
