package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds a monorepo's projects for a command that runs at the repository's root. */
final class ProjectsBelow {
  private static final int DEPTH = 3;

  private ProjectsBelow() {}

  /** None unless {@code folder} is a repository's root: a home folder is no way into a project. */
  static List<Path> in(Path folder) {
    List<Path> found = new ArrayList<>();
    if (Files.exists(folder.resolve(".git"))) {
      search(folder.toAbsolutePath().normalize().toFile(), DEPTH, found);
    }
    return found;
  }

  static Fault noneChosen(Path folder) {
    List<String> names =
        in(folder).stream().map(root -> folder.relativize(root).toString()).sorted().toList();
    return Fault.input(
        "No "
            + Project.CONFIG
            + " in "
            + folder
            + " or above it. "
            + (names.isEmpty()
                ? "Run specgate in the project, or write one with: specgate init --url <your app>"
                : "Run specgate in one of its projects: " + String.join(", ", names) + "."));
  }

  private static void search(File folder, int depth, List<Path> found) {
    for (File child : requireNonNullElse(folder.listFiles(File::isDirectory), new File[0])) {
      if (child.getName().startsWith(".")
          || child.getName().equals("node_modules")
          || Files.isSymbolicLink(child.toPath())) {
        continue;
      }
      if (new File(child, Project.CONFIG).exists()) {
        found.add(child.toPath());
      } else if (depth > 1) {
        search(child, depth - 1, found);
      }
    }
  }
}
