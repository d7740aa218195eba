package dev.specgate.engine.impact.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One place where a file names another. */
record Reference(Kind kind, String target) {
  enum Kind {
    /** A script's import, which has to resolve. */
    MODULE,
    /** An import that leaves no trace at run time, and whose target is often generated. */
    TYPE,
    /** A stylesheet's import. */
    STYLE,
    /** An address that the browser loads, which may as well be a server's route. */
    URL,
    /** A pattern of modules. */
    GLOB,
    /** A string that looks like a file's name. It may be a use, but it never rules out others. */
    MENTION,
    /** An import whose target is computed. */
    COMPUTED
  }

  private static final Set<String> SCRIPT =
      Set.of("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "json", "webmanifest");
  private static final Set<String> STYLE = Set.of("css", "pcss", "scss", "sass", "less", "styl");
  private static final Set<String> COMPONENT = Set.of("vue", "svelte", "astro", "mdx", "md");
  private static final Set<String> PAGE =
      Set.of("html htm xhtml njk hbs ejs erb liquid twig jinja j2 php jsp cshtml".split(" ", 0));
  private static final Set<String> ASSET =
      Set.of(
          "png jpg jpeg gif webp avif svg ico woff woff2 ttf otf mp4 webm txt csv xml yaml yml wasm"
              .split(" ", 0));

  static boolean readable(String path) {
    String type = Slashed.extension(path);
    return SCRIPT.contains(type)
        || STYLE.contains(type)
        || COMPONENT.contains(type)
        || PAGE.contains(type);
  }

  static List<Reference> in(String path, String text) {
    List<Reference> found = new ArrayList<>();
    String type = Slashed.extension(path);
    if (SCRIPT.contains(type)) {
      new ScriptReferences(text, found).collect();
    } else if (STYLE.contains(type)) {
      StyleReferences.collect(text, found);
    } else {
      MarkupReferences.collect(text, type, found);
    }
    return found;
  }

  /** Whether a string ends like the name of something that a page could load at run time. */
  static boolean loadable(String text) {
    String type = Slashed.extension(bare(text));
    return ASSET.contains(type)
        || STYLE.contains(type)
        || PAGE.contains(type)
        || type.equals("json")
        || type.equals("md")
        || type.equals("js")
        || (SCRIPT.contains(type) && (text.startsWith("./") || text.startsWith("src/")));
  }

  /**
   * Whether an address that spells out no extension may mean the file. {@code /users/${id}} is a
   * route far more often than it is the code in a folder named {@code users}.
   */
  static boolean data(String path) {
    String type = Slashed.extension(path);
    return ASSET.contains(type) || type.equals("json") || type.equals("md") || type.equals("html");
  }

  static boolean page(String address) {
    return PAGE.contains(Slashed.extension(bare(address)));
  }

  /** Without a query or fragment. */
  static String bare(String target) {
    for (int i = 1; i < target.length(); i++) {
      if (target.charAt(i) == '?' || target.charAt(i) == '#') {
        return target.substring(0, i);
      }
    }
    return target;
  }
}
