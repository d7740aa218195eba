package dev.specgate.cli.mcp;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.UserJson;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One tool. Its description and schema are the resource of its name.
 *
 * @param works whether the present config lets it work, and so whether it is listed
 */
record Tool<A extends Record>(
    String name, Class<A> arguments, BooleanSupplier works, Function<A, CallToolResult> work) {

  CallToolResult call(JsonNode given) {
    return work.apply(parse(given));
  }

  private A parse(JsonNode given) {
    try {
      return UserJson.parse(given.toString().getBytes(StandardCharsets.UTF_8), name, arguments);
    } catch (Fault fault) {
      throw Fault.input(
          fault.getMessage().replace(name + ":1: ", "")
              + " The arguments of "
              + name
              + " are: "
              + Stream.of(arguments.getRecordComponents())
                  .map(RecordComponent::getName)
                  .collect(Collectors.joining(", "))
              + ".");
    }
  }
}
