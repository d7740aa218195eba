package dev.specgate.engine.store;

import com.fasterxml.jackson.annotation.Nulls;
import dev.specgate.engine.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NumericNode;

/**
 * Reads JSON that people edit, comments and trailing commas included, into records. A record's
 * constructor rejects a value by throwing {@link Fault}; the message gains the file and line.
 */
public final class UserJson {
  static final ObjectMapper MAPPER =
      Jackson.mapper(Jackson.factory().build())
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .nodeFactory(new WholeNumbers())
          .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
          .build();

  private static final int MAX_BYTES = 16 << 20;

  private UserJson() {}

  public static <T> T read(Path file, Class<T> type) {
    return read(file, file.toString(), type);
  }

  /** {@code name} stands for the file in messages. */
  public static <T> T read(Path file, String name, Class<T> type) {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(in.readNBytes(MAX_BYTES + 1), name, type);
    } catch (IOException e) {
      throw Fault.input("Cannot read " + name + " (" + e + "). Check its path and permissions.");
    }
  }

  public static <T> T parse(byte[] json, String name, Class<T> type) {
    if (json.length > MAX_BYTES) {
      throw Fault.input(
          name + " is larger than 16 MB. Split it, or check that it is the right file.");
    }
    // Syntax first: a mapping error would otherwise hide it and name the wrong line.
    JsonNode document = document(json, name);
    try {
      return MAPPER.treeToValue(document, type);
    } catch (JacksonException e) {
      JsonMistake mistake = JsonMistake.of(e, document);
      int line = lineOf(() -> MAPPER.createParser(json), mistake.path());
      throw Fault.input(name + ":" + line + ": " + mistake.message());
    }
  }

  /** The line of the key that {@code path} leads to, or 1 when there is none. */
  public static int lineOf(Path file, List<String> path) {
    return lineOf(() -> MAPPER.createParser(file.toFile()), path);
  }

  /** For editing in place: the parser's character offsets are those of {@code text}. */
  public static JsonParser parser(String text) {
    // A byte order mark is no JSON, and a space in its place keeps the offsets.
    return MAPPER.createParser(text.replace('\uFEFF', ' ').toCharArray());
  }

  private static JsonNode document(byte[] json, String name) {
    try (JsonParser parser = MAPPER.createParser(json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw Fault.input(name + ":1: Expected a JSON object, starting with {.");
      }
      JsonNode document = MAPPER.readTree(parser);
      if (parser.nextToken() != null) {
        throw new StreamReadException(parser, "Text follows the closing brace");
      }
      return document;
    } catch (StreamReadException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
      throw Fault.input(name + ":" + line + ": " + JsonMistake.syntax(e));
    } catch (StreamConstraintsException e) {
      throw Fault.input(
          name
              + " nests over 1000 levels deep or has an overlong value. Check that it is the right file.");
    } catch (JacksonException e) {
      throw Fault.input(
          name + " is not JSON (" + e.getOriginalMessage() + "). Save it as UTF-8 JSON.");
    }
  }

  private static int lineOf(Supplier<JsonParser> source, List<String> path) {
    JsonPointer wanted = JsonMistake.pointer(path);
    try (JsonParser parser = source.get()) {
      while (parser.nextToken() != null) {
        if (parser.streamReadContext().pathAsPointer().equals(wanted)) {
          return parser.currentTokenLocation().getLineNr();
        }
      }
      return 1;
    } catch (JacksonException unreadable) {
      return 1;
    }
  }

  /** Other programs write 375 as 375.0, which JSON Schema also counts as an integer. */
  private static final class WholeNumbers extends JsonNodeFactory {
    @Override
    public NumericNode numberNode(double value) {
      return value == (int) value ? numberNode((int) value) : super.numberNode(value);
    }
  }
}
