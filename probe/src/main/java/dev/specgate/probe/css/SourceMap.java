package dev.specgate.probe.css;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** A version 3 source map. */
final class SourceMap {
  private static final String BASE64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /** A line, from 0, of an original file. {@code content} is that file's text, or empty. */
  record Spot(String source, String content, int line) {}

  private final JsonNode json;

  /** For each generated line, by column: the source's index and its line. */
  private final List<TreeMap<Integer, int[]>> lines = new ArrayList<>();

  SourceMap(JsonNode json) {
    this.json = json;
    int[] fields = new int[5];
    for (String line : json.path("mappings").asString("").split(";", -1)) {
      TreeMap<Integer, int[]> columns = new TreeMap<>();
      fields[0] = 0;
      for (String segment : line.split(",", -1)) {
        if (advance(segment, fields) >= 4) {
          columns.put(fields[0], new int[] {fields[1], fields[2]});
        }
      }
      lines.add(columns);
    }
  }

  Optional<Spot> at(int line, int column) {
    Map.Entry<Integer, int[]> segment =
        line < lines.size() ? lines.get(line).floorEntry(column) : null;
    if (segment == null) {
      return Optional.empty();
    }
    int source = segment.getValue()[0];
    String root = json.path("sourceRoot").asString("");
    String name =
        (root.isEmpty() || root.endsWith("/") ? root : root + "/")
            + json.path("sources").path(source).asString("");
    return Optional.of(
        new Spot(
            name, json.path("sourcesContent").path(source).asString(""), segment.getValue()[1]));
  }

  /** Adds a segment's variable-length differences to the fields, and returns how many it had. */
  private static int advance(String segment, int[] fields) {
    int count = 0;
    int value = 0;
    int shift = 0;
    for (int i = 0; i < segment.length() && count < fields.length; i++) {
      int digit = BASE64.indexOf(segment.charAt(i));
      value |= (digit & 31) << shift;
      shift += 5;
      if ((digit & 32) == 0) {
        fields[count++] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
        value = 0;
        shift = 0;
      }
    }
    return count;
  }
}
