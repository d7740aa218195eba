package dev.specgate.engine.impact.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The files that a path in an import may stand for. All that exist count, not just the first. */
enum Spellings {
  SCRIPT(".ts .tsx .js .jsx .mjs .cjs .mts .cts .json .vue .svelte .d.ts .web.ts .web.tsx .web.js"),
  STYLE(".scss .sass .css .less .styl .pcss"),
  EXACT("");

  private static final Map<String, List<String>> COMPILED_FROM =
      Map.of(
          "js", List.of("ts", "tsx", "jsx", "d.ts"),
          "jsx", List.of("tsx"),
          "mjs", List.of("mts"),
          "cjs", List.of("cts"));

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
  private final List<String> extensions;

  Spellings(String extensions) {
    this.extensions = List.of(extensions.split(" ", 0));
  }

  List<String> existing(String path, Predicate<String> exists) {
    List<String> found = new ArrayList<>(1);
    Consumer<String> probe =
        candidate -> {
          if (exists.test(candidate)) {
            found.add(candidate);
          }
        };
    probe.accept(path);
    String type = Slashed.extension(path);
    for (String source : COMPILED_FROM.getOrDefault(type, List.of())) {
      probe.accept(path.substring(0, path.length() - type.length()) + source);
    }
    if (this == EXACT || !found.isEmpty()) {
      return found;
    }
    String inside = path.isEmpty() ? "" : path + "/";
    List<String> stems = new ArrayList<>(List.of(path, inside + "index"));
    if (this == STYLE) {
      String partial = Slashed.join(Slashed.folder(path), "_" + Slashed.name(path));
      probe.accept(partial);
      stems.addAll(List.of(partial, inside + "_index"));
    }
    stems.forEach(stem -> extensions.forEach(extension -> probe.accept(stem + extension)));
    return found;
  }
}
