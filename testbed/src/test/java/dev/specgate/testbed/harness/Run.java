package dev.specgate.testbed.harness;

import dev.specgate.engine.store.Jackson;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** What a finished command gave. */
public record Run(int exit, String out, String err) {
  private static final ObjectMapper JSON = Jackson.MAPPER;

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
