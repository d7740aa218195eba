package dev.specgate.engine.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.specgate.engine.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON that people edit, comments and trailing commas included, into records. A record's
 * constructor rejects a value by throwing {@link Fault}; the message gains the file and line.
 */
public final class UserJson {
  private static final int MAX_BYTES = 16 << 20;
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  private UserJson() {}

  public static <T> T read(Path file, Class<T> type) {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(in.readNBytes(MAX_BYTES + 1), file.toString(), type);
    } catch (IOException e) {
      throw Fault.input("Cannot read " + file + " (" + e + "). Check its path and permissions.");
    }
  }

  /** {@code name} stands for the file in messages. */
  public static <T> T parse(byte[] json, String name, Class<T> type) {
    if (json.length > MAX_BYTES) {
      throw Fault.input(
          name + " is larger than 16 MB. Split it, or check that it is the right file.");
    }
    try {
      // Syntax first: a mapping error would otherwise hide it and name the wrong line.
      if (!MAPPER.readTree(json).isObject()) {
        throw Fault.input(name + ":1: Expected a JSON object, starting with {.");
      }
      return MAPPER.readValue(json, type);
    } catch (StreamReadException e) {
      throw Fault.input(name + ":" + line(e.getLocation()) + ": " + syntax(e));
    } catch (JsonMappingException e) {
      throw Fault.input(name + ":" + lineOf(json, e) + ": " + explain(e));
    } catch (IOException e) {
      throw Fault.input(name + " is not JSON (" + e.getMessage() + "). Save it as UTF-8 JSON.");
    }
  }

  private static String syntax(StreamReadException e) {
    String message = e.getOriginalMessage();
    if (e instanceof JsonEOFException) {
      return "The file ends early. Close every open bracket and quote.";
    }
    if (message.contains("'<' (code 60)")) {
      return "Unexpected '<'. If these are merge conflict markers, resolve the conflict.";
    }
    return message.replaceAll(" \\(for \\w+ starting at .*", "") + ". Correct the JSON there.";
  }

  private static String explain(JsonMappingException e) {
    String path = String.join(".", steps(e));
    if (e instanceof UnrecognizedPropertyException unknown) {
      List<String> known = unknown.getKnownPropertyIds().stream().map(String::valueOf).toList();
      return "Unknown key \"" + path + "\". " + Spelling.suggest(unknown.getPropertyName(), known);
    }
    if (e.getCause() instanceof Fault fault) {
      return (path.isEmpty() ? "" : "In \"" + path + "\": ") + fault.getMessage();
    }
    if (e instanceof InvalidNullException) {
      return "\"" + path + "\" is null. Give it a value or remove it.";
    }
    if (e instanceof MismatchedInputException wrong && wrong.getTargetType() != null) {
      return path.isEmpty()
          ? "Text follows the closing brace. Remove it."
          : "\"" + path + "\" must be " + describe(wrong.getTargetType()) + ".";
    }
    return "\"" + path + "\" cannot be read: " + e.getOriginalMessage();
  }

  private static String describe(Class<?> type) {
    if (type.isEnum()) {
      return "one of " + MAPPER.valueToTree(type.getEnumConstants());
    }
    if (Collection.class.isAssignableFrom(type)) {
      return "a list in [ ]";
    }
    return switch (type.getSimpleName()) {
      case "int", "Integer", "long", "Long" -> "a whole number with no unit";
      case "double", "Double" -> "a number with no unit";
      case "boolean", "Boolean" -> "true or false";
      case "String" -> "text in double quotes";
      default -> "an object in { }";
    };
  }

  private static List<String> steps(JsonMappingException e) {
    return e.getPath().stream()
        .map(step -> requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
        .toList();
  }

  /** Jackson buffers a record's members, so its own location is the end of the object. */
  private static int lineOf(byte[] json, JsonMappingException e) {
    JsonPointer wanted = JsonPointer.empty();
    for (String step : steps(e)) {
      wanted = wanted.appendProperty(step);
    }
    try (JsonParser parser = MAPPER.createParser(json)) {
      while (!steps(e).isEmpty() && parser.nextToken() != null) {
        if (parser.getParsingContext().pathAsPointer().equals(wanted)) {
          return line(parser.currentTokenLocation());
        }
      }
    } catch (IOException unreadable) {
      e.addSuppressed(unreadable);
    }
    return e.getCause() instanceof Fault ? 1 : line(e.getLocation());
  }

  private static int line(@Nullable JsonLocation location) {
    return location == null ? 1 : Math.max(1, location.getLineNr());
  }
}
