package dev.specgate.testbed.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;

/** What a finished command gave. */
public record Run(int exit, String out, String err) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Fails, showing all the output, unless the exit code is {@code code}. */
  public Run expect(int code) {
    if (exit != code) {
      throw new AssertionError("Expected exit " + code + " but got " + exit + ":\n" + text());
    }
    return this;
  }

  /** Both streams. */
  public String text() {
    return out + err;
  }

  /** The document that {@code --json} printed. */
  public JsonNode json() {
    return Io.get(() -> JSON.readTree(out));
  }

  /** The findings of every screen in {@link #json}. */
  public List<JsonNode> findings() {
    return json()
        .path("screens")
        .valueStream()
        .flatMap(screen -> screen.path("findings").valueStream())
        .toList();
  }
}
