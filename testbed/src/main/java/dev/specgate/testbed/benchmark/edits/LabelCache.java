package dev.specgate.testbed.benchmark.edits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Npm;
import dev.specgate.testbed.sites.SampleSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What the browser has said of one site, kept on disk for as long as both stay the same. */
record LabelCache(Path folder) {
  static LabelCache of(SampleSite site, Sources sources) throws IOException {
    String browser =
        Exec.in(Npm.cache(), List.of(Workspace.browser().toString(), "--version")).orFail().out();
    String version = hash(browser + Visitor.script() + sources.texts());
    return new LabelCache(Npm.cache().resolve("edits").resolve(site.label() + "-" + version));
  }

  Optional<RuleMatches> matches(View view) {
    return read(matchesFile(view), RuleMatches.class);
  }

  void put(View view, RuleMatches matches) throws IOException {
    write(matchesFile(view), matches);
  }

  Optional<Label> label(Case change) {
    return read(folderOf(change).resolve("label.json"), Label.class);
  }

  void put(Case change, Labeller.Evidence evidence) throws IOException {
    Path home = Folders.emptied(folderOf(change));
    for (Map.Entry<String, byte[]> picture : evidence.pictures().entrySet()) {
      Files.write(home.resolve(picture.getKey() + ".png"), picture.getValue());
    }
    write(home.resolve("label.json"), evidence.label());
  }

  /** Holds the label, and {@code before.png} and {@code after.png} if they differ. */
  Path folderOf(Case change) {
    Edit edit = change.edit();
    return folder.resolve(change.view().name()).resolve(hash(edit.span() + edit.replacement()));
  }

  private Path matchesFile(View view) {
    return folder.resolve(view.name()).resolve("rules.json");
  }

  private static <T> Optional<T> read(Path file, Class<T> type) {
    return Files.exists(file)
        ? Optional.of(Workspace.JSON.readValue(file, type))
        : Optional.empty();
  }

  /** Another run may be reading, so a file appears whole or not at all. */
  private static void write(Path file, Object value) throws IOException {
    Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", "");
    Files.writeString(draft, Workspace.JSON.writeValueAsString(value));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static String hash(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "").substring(20);
  }
}
