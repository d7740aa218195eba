package dev.specgate.engine.tree;

import java.util.List;
import java.util.regex.Pattern;

/** Undoes what bundlers add to the class names of a CSS module. */
public final class ModuleClasses {
  /** Turbopack's, Vite's, and webpack's, whose hash must not be mistaken for a BEM element. */
  private static final List<Pattern> GENERATED =
      List.of(
          Pattern.compile("(?<![\\w-])[\\w-]+-module__[\\w-]{6}__([\\w-]+)"),
          Pattern.compile("(?<![\\w-])_([\\w-]+)_[a-z\\d]{5}_\\d+(?![\\w-])"),
          Pattern.compile(
              "(?<![\\w-])[A-Za-z\\d-]+_([A-Za-z][\\w-]*)__(?![a-z-]{5})[\\w-]{5}(?![\\w-])"));

  private ModuleClasses() {}

  /** A class name or a selector, as its author wrote it. */
  public static String written(String text) {
    String plain = text;
    for (Pattern generated : GENERATED) {
      plain = generated.matcher(plain).replaceAll("$1");
    }
    return plain;
  }
}
