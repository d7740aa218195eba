package dev.specgate.engine.store;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The Jackson settings that every reader and writer starts from, because stored files depend on
 * them.
 *
 * <p>Jackson's exceptions are unchecked, so code that reads outside input must remember to catch
 * {@code JacksonException}. It must also give a default, as in {@code node.asString("")}: without
 * one, a value of the wrong type throws.
 */
public final class Jackson {
  /** A Figma layer takes two levels, so Jackson's own limit of 500 would refuse real frames. */
  private static final int MAX_DEPTH = 1000;

  public static final JsonMapper MAPPER = mapper(factory().build()).build();

  private Jackson() {}

  public static JsonFactoryBuilder factory() {
    return factory(StreamReadConstraints.DEFAULT_MAX_STRING_LEN);
  }

  public static JsonFactoryBuilder factory(int maxStringLength) {
    return JsonFactory.builder()
        .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxStringLength(maxStringLength)
                .build())
        .streamWriteConstraints(
            StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build());
  }

  /** Keys are written in the order of their declaration, and one that is left out reads as 0. */
  public static JsonMapper.Builder mapper(JsonFactory factory) {
    return JsonMapper.builder(factory)
        .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
        .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
        .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING);
  }
}
