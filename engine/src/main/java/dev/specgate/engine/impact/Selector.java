package dev.specgate.engine.impact;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Change;
import java.util.List;

/** Selects every screen once anything has changed. */
record Selector(Project project, Change.Known change) {
  Impact select() {
    if (!change.paths().isEmpty()) {
      return Impact.everything(project, change.paths().first() + " changed");
    }
    List<String> all = List.copyOf(project.config().screens().keySet());
    return new Impact(List.of(), all, change.base(), List.of(), List.of());
  }
}
