package dev.specgate.testbed.review;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.sites.Npm;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** GitHub's own description of its API, installed from npm on first use. */
public final class OpenApi {
  private static final String PACKAGE = "@octokit/openapi@24.0.0";
  private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDialect(Dialects.getOpenApi30());

  private static JsonNode description;

  private OpenApi() {}

  /** Fails on a route, query parameter or body that GitHub does not describe. */
  public static void assertDescribed(List<FakeGitHub.Call> calls) {
    assertThat(calls).isNotEmpty();
    for (FakeGitHub.Call call : calls) {
      String name = call.method() + " " + call.url();
      JsonNode operation =
          operation(call).orElseThrow(() -> new AssertionError("No such route: " + name));
      List<String> parameters =
          operation
              .path("parameters")
              .valueStream()
              .map(p -> resolved(p).path("name").asString())
              .toList();
      String query = requireNonNullElse(URI.create(call.request().getUrl()).getRawQuery(), "");
      assertThat(
              Stream.of(query.split("&"))
                  .filter(pair -> !pair.isEmpty())
                  .map(pair -> pair.split("=", -1)[0]))
          .as(name)
          .isSubsetOf(parameters);
      JsonNode schema = resolved(operation.at("/requestBody/content/application~1json/schema"));
      if (!schema.isMissingNode()) {
        assertThat(SCHEMAS.getSchema(schema).validate(call.body())).as(name).isEmpty();
      }
      if (schema.has("properties")) {
        call.body()
            .propertyNames()
            .forEach(field ->
                assertThat(schema.path("properties").has(field)).as(name + ": " + field).isTrue());
      }
    }
  }

  /** The most literal route that matches. Only a ref may hold slashes. */
  private static Optional<JsonNode> operation(FakeGitHub.Call call) {
    String method = call.method().toLowerCase(Locale.ROOT);
    return description()
        .path("paths")
        .propertyStream()
        .filter(route -> route.getValue().has(method))
        .filter(route -> call.url().matches(pattern(route.getKey())))
        .max(Comparator.comparingInt(route -> route.getKey().replaceAll("\\{.*?}", "").length()))
        .map(route -> route.getValue().path(method));
  }

  private static String pattern(String route) {
    return route.replaceAll("\\{(ref|path)}$", ".+").replaceAll("\\{.*?}", "[^/]+");
  }

  private static JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? description().at(node.path("$ref").asString().substring(1)) : node;
  }

  private static synchronized JsonNode description() {
    if (description == null) {
      assumeTrue(
          Stream.of(System.getenv("PATH").split(File.pathSeparator))
              .anyMatch(folder -> Files.isExecutable(Path.of(folder, "npm"))),
          "npm is not installed");
      Path file =
          Io.get(() -> Npm.install(PACKAGE))
              .resolve("@octokit/openapi/generated/api.github.com.json");
      description = Io.get(() -> FakeGitHub.JSON.readTree(file.toFile()));
    }
    return description;
  }
}
