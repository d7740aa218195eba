package dev.specgate.engine.impact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.store.AtomicFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Files on disk, and what a change to some of them would select. */
record Repo(Path root, Set<String> files) {
  /** Screens {@code cart} and {@code home}, each made of its folder under {@code src}. */
  static Repo shop(Path root) {
    return new Repo(root, new TreeSet<>())
        .config("src/cart/**", "src/home/**", "")
        .with("src/cart/page.tsx", "")
        .with("src/home/page.tsx", "");
  }

  Repo config(String cart, String home, String impact) {
    return with(
        Project.CONFIG,
        """
        { "app": { "url": "http://localhost:1" },
          "viewports": { "desktop": { "width": 800, "height": 600 } },
          "screens": { "cart": { "sources": ["%s"] }, "home": { "sources": ["%s"] } },
          "impact": { %s } }
        """
            .formatted(cart, home, impact));
  }

  Repo with(String path, String text) {
    AtomicFile.write(root.resolve(path), text);
    files.add(path);
    return this;
  }

  Impact impact(Map<String, String> before, String... changed) {
    return Impact.of(
        Project.find(root),
        new Change.Known(
            root,
            "base",
            new TreeSet<>(List.of(changed)),
            files,
            path -> Optional.ofNullable(before.get(path)).map(text -> text.getBytes(UTF_8))));
  }

  Impact impact(String... changed) {
    return impact(Map.of(), changed);
  }

  List<String> selects(String... changed) {
    return names(impact(changed));
  }

  String reason(String changed) {
    return impact(changed).screens().getFirst().reason();
  }

  static List<String> names(Impact impact) {
    return impact.screens().stream().map(Impact.Selected::screen).toList();
  }
}
