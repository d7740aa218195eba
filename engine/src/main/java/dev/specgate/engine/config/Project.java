package dev.specgate.engine.config;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.Spelling;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A config and the folder that holds its {@code .specgate}.
 *
 * @param targets every capture that the config describes, in its order
 */
public record Project(Path root, Config config, List<Target> targets) {
  public static final String FOLDER = ".specgate";
  public static final String CONFIG = FOLDER + "/screens.config.json";

  /** Names become file names, on every platform. */
  private static final Pattern NAME = Pattern.compile("(?!\\.)[^/\\\\:*?\"<>|\\p{Cntrl}]{1,80}");

  /** The project that {@code folder} is in, or the only one in the repository that it is. */
  public static Project find(Path folder) {
    Path root = rootAbove(folder).orElseThrow(() -> ProjectsBelow.noneChosen(folder));
    return of(root, UserJson.read(root.resolve(CONFIG), CONFIG, Config.class));
  }

  public static Optional<Path> rootAbove(Path folder) {
    for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(CONFIG))) {
        return Optional.of(at);
      }
    }
    List<Path> below = ProjectsBelow.in(folder);
    return below.size() == 1 ? Optional.of(below.getFirst()) : Optional.empty();
  }

  public static Project of(Path root, Config config) {
    Map<String, Target> byFile = new LinkedHashMap<>();
    config
        .screens()
        .forEach((name, screen) -> {
          try {
            for (Target target : targetsOf(name, screen, config)) {
              Target twin = byFile.put(target.stem().toLowerCase(Locale.ROOT), target);
              if (twin != null) {
                throw Fault.input(
                    target.name()
                        + " and "
                        + twin.name()
                        + " would share a lock file. Rename one.");
              }
            }
          } catch (Fault e) {
            int line = UserJson.lineOf(root.resolve(CONFIG), List.of("screens", name));
            throw Fault.input(
                CONFIG + ":" + line + ": In screen \"" + name + "\": " + e.getMessage());
          }
        });
    return new Project(root, config, List.copyOf(byFile.values()));
  }

  /** The targets of a screen and viewport; null stands for all. */
  public List<Target> select(@Nullable String screen, @Nullable String viewport) {
    return narrow(
        narrow(targets, "screen", screen, Target::screen), "viewport", viewport, Target::viewport);
  }

  public Path folder() {
    return root.resolve(FOLDER);
  }

  private static List<Target> narrow(
      List<Target> targets, String noun, @Nullable String name, Function<Target, String> nameOf) {
    List<Target> chosen =
        targets.stream().filter(t -> name == null || nameOf.apply(t).equals(name)).toList();
    if (name != null && chosen.isEmpty()) {
      List<String> known = targets.stream().map(nameOf).distinct().toList();
      throw Fault.input("Unknown " + noun + " \"" + name + "\". " + Spelling.suggest(name, known));
    }
    return chosen;
  }

  private static List<Target> targetsOf(String name, Screen screen, Config config) {
    Map<String, Viewport> viewports =
        screen.viewports().isEmpty() ? config.viewports() : screen.viewports();
    if (viewports.isEmpty()) {
      throw Fault.input(
          "It has no viewport. Add \"viewports\": { \"desktop\": { \"width\": 1280, \"height\": 800 } }.");
    }
    App app = screen.app().over(config.app());
    Capture capture = screen.capture().over(config.capture());
    List<Target> targets = new ArrayList<>();
    viewports.forEach((size, own) -> {
      Viewport view = own.over(config.viewports().getOrDefault(size, own));
      targets.add(
          new Target(checked(name), checked(size), null, app, view, capture, screen.steps()));
      screen
          .states()
          .forEach((label, state) ->
              targets.add(
                  new Target(
                      name,
                      size,
                      checked(label),
                      app,
                      view,
                      state.capture().over(capture),
                      Capture.both(screen.steps(), state.steps()))));
    });
    return targets;
  }

  private static String checked(String name) {
    if (!NAME.matcher(name).matches()) {
      throw Fault.input(
          "\""
              + name
              + "\" cannot be part of a file name. Use up to 80 characters, with no leading dot and none of / \\ : * ? \" < > |.");
    }
    return name;
  }
}
