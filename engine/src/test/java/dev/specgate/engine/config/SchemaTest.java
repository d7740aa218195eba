package dev.specgate.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.ClassIntrospector;

/** Holds the published JSON Schema to the records that the config is read into. */
class SchemaTest {
  private static final ObjectMapper JSON = Jackson.MAPPER;

  private final JsonNode schema =
      UserJson.read(
          Path.of(System.getProperty("specgate.root"), "docs/screens.config.schema.json"),
          JsonNode.class);

  @Test
  void describesEveryKeyAndNoOther() {
    check("config", JSON.constructType(Config.class), schema);
  }

  private void check(String path, JavaType type, JsonNode given) {
    JsonNode rule =
        given.has("$ref") ? schema.at(given.get("$ref").asString().substring(1)) : given;
    if (type.isJavaLangObject()) {
      return;
    }
    if (type.isEnumType()) {
      assertThat(rule.path("enum")).as(path).isEqualTo(constants(type));
      return;
    }
    assertThat(rule.path("type").toString()).as(path).contains(jsonType(type));
    if (type.isCollectionLikeType()) {
      check(path + "[]", type.getContentType(), rule.path("items"));
    } else if (type.isMapLikeType()) {
      if (type.getKeyType().isEnumType()) {
        check(path + " keys", type.getKeyType(), rule.path("propertyNames"));
      }
      check(path + ".*", type.getContentType(), rule.path("additionalProperties"));
    } else if (type.isRecordType()) {
      checkRecord(path, type, rule);
    }
  }

  private void checkRecord(String path, JavaType type, JsonNode rule) {
    ClassIntrospector introspector = JSON.deserializationConfig().classIntrospectorInstance();
    List<BeanPropertyDefinition> keys =
        introspector
            .introspectForDeserialization(type, introspector.introspectClassAnnotations(type))
            .findProperties()
            .stream()
            .filter(BeanPropertyDefinition::hasConstructorParameter)
            .toList();
    assertThat(rule.path("additionalProperties").asBoolean(true)).as(path + " is open").isFalse();
    assertThat(rule.path("properties").propertyStream().map(Map.Entry::getKey))
        .as(path)
        .containsExactlyInAnyOrderElementsOf(
            keys.stream().map(BeanPropertyDefinition::getName).toList());
    for (BeanPropertyDefinition key : keys) {
      check(
          path + "." + key.getName(),
          key.getPrimaryType(),
          rule.path("properties").path(key.getName()));
    }
  }

  private static JsonNode constants(JavaType type) {
    return JSON.valueToTree(type.getRawClass().getEnumConstants());
  }

  private static String jsonType(JavaType type) {
    return switch (type.getRawClass().getSimpleName()) {
      case "String" -> "string";
      case "int", "Integer" -> "integer";
      case "double", "Double" -> "number";
      case "boolean", "Boolean" -> "boolean";
      case "List", "Set" -> "array";
      default -> "object";
    };
  }
}
