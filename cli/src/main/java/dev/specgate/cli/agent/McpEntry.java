package dev.specgate.cli.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** specgate's entry in {@code .mcp.json}. It is spliced in, so every other byte stays. */
public final class McpEntry {
  public static final String FILE = ".mcp.json";

  private static final String SERVERS = "mcpServers";
  private static final String ENTRY =
      "\n    \"specgate\": { \"command\": \"specgate\", \"args\": [\"mcp\"] }";

  private McpEntry() {}

  /** The file's text with the entry in it; empty when it has one already. */
  public static Optional<String> addedTo(Path file) {
    try {
      String text = Files.exists(file) ? Files.readString(file) : "";
      return added(text.isBlank() ? "{}\n" : text);
    } catch (IOException e) {
      throw Fault.input("Cannot read " + FILE + " (" + e + "). Check that it is UTF-8 JSON.");
    }
  }

  /** In place: the file may be a link, or private because other entries hold secrets. */
  public static void write(Path file, String text) {
    try {
      Files.writeString(file, text);
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Cannot write " + FILE + " (" + e + "). Check its permissions.", e);
    }
  }

  private static Optional<String> added(String text) {
    JsonNode document = UserJson.parse(text.getBytes(UTF_8), FILE, JsonNode.class);
    JsonNode servers = document.path(SERVERS);
    if (servers.has("specgate")) {
      return Optional.empty();
    }
    if (document.has(SERVERS) && !servers.isObject()) {
      throw Fault.input("In " + FILE + ", \"" + SERVERS + "\" must be an object in { }.");
    }
    boolean listed = servers.isObject();
    String addition =
        listed
            ? ENTRY + (servers.isEmpty() ? "\n  " : ",")
            : "\n  \"" + SERVERS + "\": {" + ENTRY + "\n  }" + (document.isEmpty() ? "\n" : ",");
    int at = afterBrace(text, listed ? "/" + SERVERS : "");
    return Optional.of(
        text.substring(0, at)
            + (text.contains("\r\n") ? addition.replace("\n", "\r\n") : addition)
            + text.substring(at));
  }

  private static int afterBrace(String text, String pointer) {
    try (JsonParser parser = UserJson.parser(text)) {
      do {
        parser.nextToken();
      } while (!parser.isExpectedStartObjectToken()
          || !parser.streamReadContext().pathAsPointer().toString().equals(pointer));
      return (int) parser.currentTokenLocation().getCharOffset() + 1;
    }
  }
}
