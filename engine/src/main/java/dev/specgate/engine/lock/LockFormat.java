package dev.specgate.engine.lock;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.specgate.engine.Fault;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.TreeJson;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A lock as bytes. The same lock always gives the same bytes. */
public final class LockFormat {
  public static final int VERSION = 1;
  public static final int MAX_BYTES = 128 << 20;

  private static final JsonFactory JSON =
      JsonFactory.builder().enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER).build();

  /** A lock that only a later specgate can read, and that this one must not replace. */
  public static final class Newer extends Exception {
    private Newer(int version) {
      super("format " + version);
    }
  }

  private LockFormat() {}

  public static byte[] write(Lock lock) {
    StringWriter head = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(head)) {
      DefaultIndenter lines = new DefaultIndenter("  ", "\n");
      json.setPrettyPrinter(
          new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
              .withObjectIndenter(lines)
              .withArrayIndenter(lines));
      json.writeStartObject();
      json.writeNumberField("format", VERSION);
      json.writeStringField("reason", lock.reason());
      Environment machine = lock.environment();
      json.writeObjectFieldStart("environment");
      json.writeStringField("browser", machine.browser());
      json.writeStringField("platform", machine.platform());
      json.writeStringField("architecture", machine.architecture());
      json.writeStringField("fonts", machine.fonts());
      json.writeStringField("tolerances", machine.tolerances());
      json.writeEndObject();
      json.writeObjectFieldStart("conditions");
      for (Map.Entry<String, String> condition : lock.conditions().entrySet()) {
        json.writeStringField(condition.getKey(), condition.getValue());
      }
      json.writeEndObject();
      if (lock.design() != null) {
        json.writeFieldName("design");
        Trees.MAPPER.writeTree(json, lock.design());
      }
      StringBuilder elements = new StringBuilder();
      TreeJson.write(lock.root(), elements);
      json.writeFieldName("elements");
      json.writeRawValue(elements.toString());
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return (head + "\n").getBytes(UTF_8);
  }

  /** {@code name} stands for the file in messages. Throws a {@link Fault} for a damaged lock. */
  public static Lock read(byte[] bytes, String name) {
    try {
      return readKnown(bytes, name);
    } catch (Newer e) {
      throw newer(name, e);
    }
  }

  static Fault newer(String name, Newer e) {
    return Fault.lock(
        name
            + " has "
            + e.getMessage()
            + ", newer than the format "
            + VERSION
            + " that this specgate reads. Upgrade specgate.");
  }

  static Lock readKnown(byte[] bytes, String name) throws Newer {
    if (bytes.length > MAX_BYTES) {
      throw damaged(name, "is larger than 128 MB");
    }
    try (JsonParser parser = JSON.createParser(bytes)) {
      return parse(parser);
    } catch (IOException e) {
      if (Pattern.compile("^<{7}( |$)", Pattern.MULTILINE)
          .matcher(new String(bytes, UTF_8))
          .find()) {
        throw damaged(name, "has merge conflict markers");
      }
      JsonLocation at = e instanceof JsonProcessingException json ? json.getLocation() : null;
      throw damaged(
          name, "is cut off or damaged" + (at == null ? "" : " at line " + at.getLineNr()));
    }
  }

  private static Lock parse(JsonParser parser) throws IOException, Newer {
    int version = 0;
    String reason = "";
    Map<String, String> machine = Map.of();
    Map<String, String> conditions = Map.of();
    JsonNode design = null;
    Node root = null;
    parser.nextToken();
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      parser.nextToken();
      switch (field) {
        case "format" -> version = parser.getIntValue();
        case "reason" -> reason = parser.getText();
        case "environment" -> machine = strings(parser);
        case "conditions" -> conditions = strings(parser);
        case "design" -> design = Trees.MAPPER.readTree(parser);
        case "elements" -> root = TreeJson.read(parser).get(0);
        default -> parser.skipChildren();
      }
      if (version > VERSION) {
        throw new Newer(version);
      }
    }
    // A lock with no environment would be neutral for ever.
    if (version < 1
        || root == null
        || !machine.containsKey("browser")
        || parser.nextToken() != null) {
      throw new JsonParseException(parser, "Not a whole lock");
    }
    Environment environment =
        new Environment(
            machine.getOrDefault("browser", ""),
            machine.getOrDefault("platform", ""),
            machine.getOrDefault("architecture", ""),
            machine.getOrDefault("fonts", ""),
            machine.getOrDefault("tolerances", ""));
    return new Lock(reason, environment, conditions, design, root);
  }

  private static Map<String, String> strings(JsonParser parser) throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      parser.nextToken();
      fields.put(name, parser.getText());
      parser.skipChildren();
    }
    return fields;
  }

  private static Fault damaged(String name, String how) {
    return Fault.lock(
        name
            + " "
            + how
            + ". Restore it from git, or replace it with: specgate accept --reason \"<why>\"");
  }

  /** Loaded only for locks that hold a design. */
  private static final class Trees {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }
}
