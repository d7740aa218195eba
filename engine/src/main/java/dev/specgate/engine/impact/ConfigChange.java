package dev.specgate.engine.impact;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Which screens an edit of the config itself concerns. */
final class ConfigChange {
  /** These reach screens only through their targets, or reach none. */
  private static final Set<String> COMPARED_BY_SCREEN =
      Set.of("screens", "app", "viewports", "capture", "$schema");

  private ConfigChange() {}

  /** Screen to reason. Comments and layout do not count. */
  static Map<String, String> of(Project project, Change.Known change) {
    Path file = project.root().resolve(Project.CONFIG);
    Set<String> screens = project.config().screens().keySet();
    Map<String, String> reasons = new LinkedHashMap<>();
    try {
      byte[] bytes = change.before(file).orElse(new byte[0]);
      Project old = Project.of(project.root(), UserJson.parse(bytes, Project.CONFIG, Config.class));
      JsonNode before = UserJson.parse(bytes, Project.CONFIG, JsonNode.class);
      JsonNode now = UserJson.read(file, JsonNode.class);
      Map<String, List<Target>> oldTargets = byScreen(old);
      Map<String, List<Target>> targets = byScreen(project);
      Optional<String> setting =
          Stream.concat(before.properties().stream(), now.properties().stream())
              .map(Map.Entry::getKey)
              .filter(key -> !COMPARED_BY_SCREEN.contains(key))
              .filter(key -> !before.path(key).equals(now.path(key)))
              .findFirst();
      for (String screen : screens) {
        if (!before.path("screens").path(screen).equals(now.path("screens").path(screen))
            || !Objects.equals(oldTargets.get(screen), targets.get(screen))) {
          reasons.put(screen, "its entry in " + Project.CONFIG + " changed");
        } else if (setting.isPresent()) {
          reasons.put(screen, "\"" + setting.get() + "\" in " + Project.CONFIG + " changed");
        }
      }
    } catch (Fault unusable) {
      screens.forEach(s -> reasons.put(s, Project.CONFIG + " is new, or unreadable at the base"));
    }
    return reasons;
  }

  private static Map<String, List<Target>> byScreen(Project project) {
    return project.targets().stream().collect(Collectors.groupingBy(Target::screen));
  }
}
