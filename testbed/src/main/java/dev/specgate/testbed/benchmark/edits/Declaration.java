package dev.specgate.testbed.benchmark.edits;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.NodeScript;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A declaration in a style rule.
 *
 * @param media the media queries around its rule
 */
record Declaration(
    String selector,
    List<String> media,
    String property,
    String value,
    Span span,
    Span valueSpan,
    Span ruleSpan) {

  /** Those of every stylesheet in the folder, as PostCSS parses them. */
  static List<Declaration> readAll(Path folder) throws IOException {
    String json =
        new NodeScript(Declaration.class, "list-declarations.mjs")
            .run(List.of("postcss@8.5.34"), List.of(folder.toString()));
    return List.of(Workspace.JSON.readValue(json, Declaration[].class));
  }

  /** True for one property, and for a shorthand and its longhand such as margin and margin-top. */
  boolean competesWith(Declaration other) {
    String mine = unprefixed(property);
    String theirs = unprefixed(other.property);
    return mine.equals(theirs) || covers(mine, theirs) || covers(theirs, mine);
  }

  private static String unprefixed(String property) {
    return property.replaceFirst("^-webkit-", "");
  }

  /** Each word of "border-color" is in "border-top-color", and they start alike. */
  private static boolean covers(String shorthand, String longhand) {
    List<String> few = List.of(shorthand.split("-"));
    List<String> many = List.of(longhand.split("-"));
    return !shorthand.startsWith("--")
        && few.getFirst().equals(many.getFirst())
        && many.containsAll(few);
  }
}
