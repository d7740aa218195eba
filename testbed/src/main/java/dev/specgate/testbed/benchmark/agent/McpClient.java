package dev.specgate.testbed.benchmark.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.store.Jackson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Speaks to {@code specgate mcp} line by line, with no SDK in between. */
public final class McpClient implements AutoCloseable {
  /** A tool's answer. */
  public record Reply(String text, boolean isError) {}

  private static final ObjectMapper JSON = Jackson.MAPPER;

  private final Process process;
  private final BufferedReader answers;
  private final List<JsonNode> others = new ArrayList<>();
  private int asked;

  /** Starts {@code program mcp} with nothing but {@code environment}, and shakes hands. */
  public McpClient(List<String> program, Path folder, Map<String, String> environment)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(program.stream(), Stream.of("mcp")).toList())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().clear();
    builder.environment().putAll(environment);
    process = builder.start();
    answers = process.inputReader(UTF_8);
    Map<String, String> client = Map.of("name", "testbed", "version", "1");
    request(
        "initialize",
        Map.of("protocolVersion", "2025-06-18", "capabilities", Map.of(), "clientInfo", client));
    send("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
  }

  public Process process() {
    return process;
  }

  /** The messages so far that answered no request. */
  public List<JsonNode> others() {
    return others;
  }

  public List<String> tools() {
    return request("tools/list", Map.of())
        .path("tools")
        .valueStream()
        .map(tool -> tool.path("name").asString())
        .toList();
  }

  public Reply call(String tool, Map<String, ?> arguments) {
    JsonNode result = request("tools/call", Map.of("name", tool, "arguments", arguments));
    return new Reply(result.at("/content/0/text").asString(), result.path("isError").asBoolean());
  }

  public void send(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Closes the server's input, as a client that ends does, and waits for it to end too. */
  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    try {
      process.onExit().orTimeout(1, TimeUnit.MINUTES).join();
    } finally {
      process.destroy();
    }
  }

  private JsonNode request(String method, Map<String, ?> params) {
    Map<String, ?> request =
        Map.of("jsonrpc", "2.0", "id", ++asked, "method", method, "params", params);
    send(JSON.valueToTree(request).toString());
    try {
      for (String line; (line = answers.readLine()) != null; ) {
        JsonNode message = JSON.readTree(line);
        if (message.path("id").asInt() != asked) {
          others.add(message);
        } else if (message.has("result")) {
          return message.path("result");
        } else {
          throw new IOException(line);
        }
      }
      throw new IOException("The server ended.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
