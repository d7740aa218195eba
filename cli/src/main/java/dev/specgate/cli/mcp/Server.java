package dev.specgate.cli.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.cli.Wiring;
import dev.specgate.cli.agent.Answer;
import dev.specgate.cli.agent.Session;
import dev.specgate.engine.Fault;
import dev.specgate.engine.store.Jackson;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Puts the tools on the SDK. Calls take turns, since they share one browser and one count. */
final class Server {
  private final JsonMapper mapper = Jackson.MAPPER;
  private final McpJsonMapper json = new JacksonMcpJsonMapper(mapper);
  private final Wiring wiring;
  private final Session session;
  private final List<Tool<?>> tools;
  private @Nullable McpSyncServer server;

  /** The tools that the client's list lacks. */
  private final Set<Tool<?>> hidden = new HashSet<>();

  Server(Wiring wiring) {
    this.wiring = wiring;
    this.session = new Session(wiring);
    this.tools = new Tools(wiring, session).all();
  }

  /** Returns when the client has gone. */
  void serve(InputStream in) {
    Stdio stdio = new Stdio(json, wiring.out());
    server =
        McpServer.sync(stdio)
            .serverInfo(
                "specgate",
                requireNonNullElse(Wiring.class.getPackage().getImplementationVersion(), "0"))
            .capabilities(McpSchema.ServerCapabilities.builder().tools(true).build())
            .jsonMapper(json)
            // Tool checks the arguments, in words that name the valid ones.
            .validateToolInputs(false)
            .jsonSchemaValidator((schema, content) -> ValidationResponse.asValid(""))
            .tools(tools.stream().map(this::specification).toList())
            .addToolFilter((context, tool) -> list(tool.name()))
            .build();
    stdio.read(in);
  }

  private SyncToolSpecification specification(Tool<?> tool) {
    try (InputStream in = Server.class.getResourceAsStream(tool.name() + ".json")) {
      return new SyncToolSpecification(
          mapper.readValue(in, McpSchema.Tool.class),
          (exchange, request) ->
              call(tool, mapper.valueToTree(requireNonNullElse(request.arguments(), Map.of()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized boolean list(String name) {
    Tool<?> tool = tools.stream().filter(each -> each.name().equals(name)).findAny().orElseThrow();
    wiring.renew();
    hidden.remove(tool);
    if (!tool.works().getAsBoolean()) {
      hidden.add(tool);
    }
    return !hidden.contains(tool);
  }

  private synchronized CallToolResult call(Tool<?> tool, JsonNode arguments) {
    try {
      session.resume();
      if (hidden.removeIf(each -> each.works().getAsBoolean())) {
        requireNonNull(server).notifyToolsListChanged();
      }
      return tool.call(arguments);
    } catch (Fault fault) {
      return Tools.result(Answer.failed(fault));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError bug) {
      return Tools.result(Answer.failed(Fault.unexpected(bug)));
    }
  }
}
