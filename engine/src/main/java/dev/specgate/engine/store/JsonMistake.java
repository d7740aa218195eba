package dev.specgate.engine.store;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.ClassIntrospector;

/**
 * One of Jackson's errors, in the words of the person who wrote the file.
 *
 * @param path the keys that lead to the mistake
 */
record JsonMistake(List<String> path, String message) {
  private static final Pattern PARSER_DETAIL =
      Pattern.compile(" \\(code \\d+[^)]*\\)| \\(for \\w+ starting at .*|: enable `.*");
  private static final Pattern DUPLICATE = Pattern.compile("^Duplicate Object property \"(.*)\"");

  static JsonMistake of(JacksonException e, JsonNode document) {
    List<String> path =
        e.getPath().stream()
            .map(
                step -> requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex())))
            .toList();
    if (e instanceof UnrecognizedPropertyException unknown) {
      return unknownKey(path, unknown.getKnownPropertyIds().stream().map(String::valueOf).toList());
    }
    if (e instanceof ValueInstantiationException refused && e.getCause() instanceof Fault fault) {
      // A constructor runs before unknown keys are noticed, and would only miss the mistyped one.
      List<String> known = keysOf(refused.getType());
      return document
          .at(pointer(path))
          .propertyStream()
          .map(Map.Entry::getKey)
          .filter(key -> !known.contains(key))
          .findFirst()
          .map(key -> unknownKey(Stream.concat(path.stream(), Stream.of(key)).toList(), known))
          .orElse(
              new JsonMistake(
                  refusedValue(document.at(pointer(path)), path, fault).orElse(path),
                  (path.isEmpty() ? "" : "In " + quote(path) + ": ") + fault.getMessage()));
    }
    return new JsonMistake(path, quote(path) + " " + complaint(e));
  }

  static String syntax(StreamReadException e) {
    String message = DUPLICATE.matcher(e.getOriginalMessage()).replaceFirst("Duplicate field '$1'");
    if (message.startsWith("Unexpected end-of-input")) {
      return "The file ends early. Close every open bracket, quote and comment.";
    }
    if (message.contains("'<' (code 60)")) {
      return "Unexpected '<'. If these are merge conflict markers, resolve the conflict.";
    }
    if (message.startsWith("Invalid UTF-8")) {
      return "This line is not UTF-8. Save the file as UTF-8.";
    }
    return PARSER_DETAIL.matcher(message).replaceAll("") + ". Correct the JSON there.";
  }

  static JsonPointer pointer(List<String> path) {
    JsonPointer pointer = JsonPointer.empty();
    for (String step : path) {
      pointer = pointer.appendProperty(step);
    }
    return pointer;
  }

  /** Where the text stands that a refusal opens with, so that a long list is not blamed whole. */
  private static Optional<List<String>> refusedValue(
      JsonNode node, List<String> path, Fault fault) {
    if (node.isString()) {
      return Optional.of(path)
          .filter(
              _ -> String.valueOf(fault.getMessage()).startsWith('"' + node.asString("") + '"'));
    }
    Stream<String> steps =
        node.isArray()
            ? IntStream.range(0, node.size()).mapToObj(String::valueOf)
            : node.propertyStream().map(Map.Entry::getKey);
    return steps
        .flatMap(step ->
            refusedValue(
                node.at(pointer(List.of(step))),
                Stream.concat(path.stream(), Stream.of(step)).toList(),
                fault)
                .stream())
        .findFirst();
  }

  private static JsonMistake unknownKey(List<String> path, List<String> known) {
    return new JsonMistake(
        path, "Unknown key " + quote(path) + ". " + Spelling.suggest(path.getLast(), known));
  }

  private static List<String> keysOf(JavaType type) {
    ClassIntrospector introspector =
        UserJson.MAPPER.deserializationConfig().classIntrospectorInstance();
    return introspector
        .introspectForDeserialization(type, introspector.introspectClassAnnotations(type))
        .findProperties()
        .stream()
        .filter(BeanPropertyDefinition::couldDeserialize)
        .map(BeanPropertyDefinition::getName)
        .toList();
  }

  private static String complaint(JacksonException e) {
    return switch (e) {
      case InvalidNullException _ -> "is null. Give it a value or remove it.";
      case MismatchedInputException wrong when wrong.getTargetType() != null ->
          "must be " + describe(wrong.getTargetType()) + ".";
      default ->
          "cannot be read: "
              + e.getOriginalMessage().lines().findFirst().orElse("").replace("`", "")
              + ". Correct it.";
    };
  }

  private static String describe(Class<?> type) {
    if (type.isEnum()) {
      return "one of " + UserJson.MAPPER.valueToTree(type.getEnumConstants());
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

  private static String quote(List<String> path) {
    return "\"" + String.join(".", path) + "\"";
  }
}
