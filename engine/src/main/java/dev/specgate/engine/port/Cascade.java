package dev.specgate.engine.port;

import java.nio.file.Path;
import java.util.List;

/**
 * What decided a property's value.
 *
 * @param chain the winning declaration, then those of the variables that it reads; empty when the
 *     page's styles do not set the property
 * @param rules the rules that match the element and its ancestors
 */
public record Cascade(List<Declaration> chain, List<Rule> rules) {
  public static final Cascade UNKNOWN = new Cascade(List.of(), List.of());

  /**
   * One declaration of a stylesheet or a style attribute.
   *
   * @param id equal for the same declaration, even where a whole stylesheet is one line
   * @param property as the author wrote it, so possibly a shorthand
   * @param selector of its rule; empty for a style attribute
   * @param places where its name, then its value, stand in the project's files, if they do
   */
  public record Declaration(
      String id, String property, String value, String selector, List<Place> places) {}

  /** A rule, and a file that it stands in. */
  public record Rule(String selector, Path file) {}

  /** A line, counted from 1, of a file with an absolute path. */
  public record Place(Path file, int line) {}
}
