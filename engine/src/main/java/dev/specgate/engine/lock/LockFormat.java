package dev.specgate.engine.lock;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.TreeJson;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;

/** A lock as bytes. The same lock always gives the same bytes. */
public final class LockFormat {
  public static final int VERSION = 2;
  public static final int MAX_BYTES = 128 << 20;

  private static final DefaultIndenter LINES = new DefaultIndenter("  ", "\n");
  private static final ObjectWriter WRITER =
      Jackson.MAPPER
          .writer()
          .with(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectNameValueSpacing(Separators.Spacing.AFTER))
                  .withObjectIndenter(LINES)
                  .withArrayIndenter(LINES));

  /** A lock that only a later specgate can read, and that this one must not replace. */
  public static final class Newer extends Exception {
    private Newer(int version) {
      super("format " + version);
    }
  }

  private LockFormat() {}

  public static byte[] write(Lock lock) {
    StringWriter head = new StringWriter();
    try (JsonGenerator json = WRITER.createGenerator(head)) {
      json.writeStartObject();
      json.writeNumberProperty("format", lock.paint() == null ? 1 : VERSION);
      json.writeStringProperty("reason", lock.reason());
      Environment machine = lock.environment();
      json.writeObjectPropertyStart("environment");
      json.writeStringProperty("browser", machine.browser());
      json.writeStringProperty("platform", machine.platform());
      json.writeStringProperty("architecture", machine.architecture());
      json.writeStringProperty("fonts", machine.fonts());
      json.writeStringProperty("tolerances", machine.tolerances());
      json.writeEndObject();
      json.writeObjectPropertyStart("conditions");
      for (Map.Entry<String, String> condition : lock.conditions().entrySet()) {
        json.writeStringProperty(condition.getKey(), condition.getValue());
      }
      json.writeEndObject();
      if (lock.design() != null) {
        json.writeName("design");
        json.writeTree(lock.design());
      }
      StringBuilder elements = new StringBuilder();
      TreeJson.write(lock.root(), elements);
      json.writeName("elements");
      json.writeRawValue(elements.toString());
      if (lock.paint() != null) {
        json.writeName("paint");
        json.writeRawValue(PaintJson.write(lock.paint()));
      }
      json.writeEndObject();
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
    try (JsonParser parser = Jackson.MAPPER.createParser(bytes)) {
      return parse(parser);
    } catch (JacksonException e) {
      if (Pattern.compile("^<{7}( |$)", Pattern.MULTILINE)
          .matcher(new String(bytes, UTF_8))
          .find()) {
        throw damaged(name, "has merge conflict markers");
      }
      TokenStreamLocation at = e.getLocation();
      throw damaged(
          name,
          "is cut off or damaged"
              + (at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr()));
    }
  }

  private static Lock parse(JsonParser parser) throws Newer {
    int version = 0;
    String reason = "";
    Map<String, String> machine = Map.of();
    Map<String, String> conditions = Map.of();
    JsonNode design = null;
    Node root = null;
    JsonNode paint = null;
    parser.nextToken();
    for (String field = parser.nextName(); field != null; field = parser.nextName()) {
      parser.nextToken();
      switch (field) {
        case "format" -> version = parser.getIntValue();
        case "reason" -> reason = parser.getString();
        case "environment" -> machine = strings(parser);
        case "conditions" -> conditions = strings(parser);
        case "design" -> design = Jackson.MAPPER.readTree(parser);
        case "elements" -> root = TreeJson.read(parser).getFirst();
        case "paint" -> paint = Jackson.MAPPER.readTree(parser);
        default -> parser.skipChildren();
      }
      if (version > VERSION) {
        throw new Newer(version);
      }
    }
    Fingerprint fingerprint = paint == null || root == null ? null : PaintJson.read(paint, root);
    // A lock with no environment would be neutral for ever.
    if (version < 1
        || (version > 1 && fingerprint == null)
        || root == null
        || !machine.containsKey("browser")
        || parser.nextToken() != null) {
      throw new StreamReadException(parser, "Not a whole lock");
    }
    Environment environment =
        new Environment(
            machine.getOrDefault("browser", ""),
            machine.getOrDefault("platform", ""),
            machine.getOrDefault("architecture", ""),
            machine.getOrDefault("fonts", ""),
            machine.getOrDefault("tolerances", ""));
    return new Lock(reason, environment, conditions, design, root, fingerprint);
  }

  private static Map<String, String> strings(JsonParser parser) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      fields.put(name, parser.getString());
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
}
