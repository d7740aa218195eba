package dev.specgate.testbed.benchmark.edits;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Runs guard on edits to one site, each as an uncommitted change beside committed locks. */
final class GuardRunner {
  /**
   * How specgate is run.
   *
   * @param command the path of the specgate command
   * @param pictures whether reference pictures are kept beside the locks
   */
  record Settings(Path command, boolean pictures) {}

  private final Workspace workspace;
  private final Settings settings;
  private final Path site;

  /** Commits the site into an empty repository, with a lock for each view that the cases use. */
  GuardRunner(Workspace workspace, Settings settings, Path site, List<LabelledCase> cases)
      throws IOException {
    this.workspace = workspace;
    this.settings = settings;
    this.site = site;
    Folders.copy(site, workspace.root().resolve(Site.SERVED));
    ObjectNode config = emptyConfig();
    cases.stream()
        .map(labelled -> labelled.change().view())
        .forEach(view -> addScreen(config, view.page(), view, Site.SERVED));
    workspace.save(config);
    workspace.commit("Install the site");
    specgate("accept", "--reason", "The site as published").orFail();
    workspace.commit("Accept the site");
    workspace.git("tag", "accepted");
  }

  /** Runs one process for one edit, and leaves the edit in place. */
  Answer guard(LabelledCase labelled) throws IOException {
    workspace.reset();
    Case change = labelled.change();
    change.edit().applyIn(workspace.root().resolve(Site.SERVED));
    Exec guard = specgate("guard", change.view().page(), change.view().viewport(), "--json");
    JsonNode result = resultOf(guard);
    JsonNode screen = result.at("/screens/0");
    return new Answer(labelled, Site.SERVED, guard.exit(), screen.isObject() ? screen : result);
  }

  /**
   * Runs one process for several edits. Each has a screen and a copy of the site to itself, and a
   * copy of the accepted lock.
   */
  List<Answer> guardTogether(List<LabelledCase> batch) throws IOException {
    workspace.git("reset", "-q", "--hard", "accepted");
    ObjectNode config = emptyConfig();
    List<Path> accepted = Folders.files(workspace.locks());
    for (LabelledCase labelled : batch) {
      Case change = labelled.change();
      String name = screenName(change);
      Folders.copy(site, workspace.root().resolve(name));
      addScreen(config, name, change.view(), name);
      for (Path lock : accepted) {
        String file = lock.getFileName().toString();
        if (file.startsWith(change.view().name() + ".")) {
          Files.copy(lock, lock.resolveSibling(name + file.substring(file.indexOf('.'))));
        }
      }
    }
    workspace.save(config);
    workspace.commit("Copy the site for each edit");
    for (LabelledCase labelled : batch) {
      labelled.change().edit().applyIn(workspace.root().resolve(screenName(labelled.change())));
    }
    JsonNode result = resultOf(specgate("guard", "--json"));
    List<Answer> answers = new ArrayList<>();
    for (LabelledCase labelled : batch) {
      String name = screenName(labelled.change());
      JsonNode screen =
          result
              .path("screens")
              .valueStream()
              .filter(each -> each.path("screen").asString("").equals(name))
              .findFirst()
              .orElse(result);
      answers.add(new Answer(labelled, name, exitFor(screen), screen));
    }
    return answers;
  }

  /** The code that guard would have exited with for this screen alone. */
  private static int exitFor(JsonNode screen) {
    return switch (screen.path("outcome").asString("")) {
      case "clean" -> 0;
      case "drift" -> 1;
      case "neutral" -> 3;
      default -> 2;
    };
  }

  private static String screenName(Case change) {
    return "edit-" + change.number();
  }

  private static JsonNode resultOf(Exec guard) {
    return guard.out().startsWith("{")
        ? Workspace.JSON.readTree(guard.out())
        : Workspace.JSON.createObjectNode().put("error", guard.out() + guard.err());
  }

  private ObjectNode emptyConfig() {
    ObjectNode config = Workspace.JSON.createObjectNode().put("$schema", 1);
    return settings.pictures() ? config : config.put("pictures", false);
  }

  private static void addScreen(ObjectNode config, String name, View view, String folder) {
    ObjectNode screen = config.withObjectProperty("screens").withObjectProperty(name);
    screen.putObject("app").put("static", folder).put("url", "/" + view.file());
    screen.withObjectProperty("viewports").putPOJO(view.viewport(), view.size());
  }

  private Exec specgate(String... arguments) throws IOException {
    return Exec.in(
        workspace.root(),
        Stream.concat(Stream.of(settings.command().toString()), Stream.of(arguments)).toList(),
        Map.of("SPECGATE_BROWSER", Workspace.browser().toString()),
        _ -> {});
  }
}
