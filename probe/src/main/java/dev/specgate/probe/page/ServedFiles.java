package dev.specgate.probe.page;

import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Target;
import dev.specgate.probe.app.MediaTypes;
import dev.specgate.probe.css.SourceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The project's files that an open page loaded just as they are written, and their addresses. */
final class ServedFiles {
  private final Tab tab;
  private final Target target;
  private final SourceFiles sources;
  private final Map<String, Path> byUrl = new HashMap<>();

  ServedFiles(Tab tab, Target target, SourceFiles sources) {
    this.tab = tab;
    this.target = target;
    this.sources = sources;
  }

  List<Path> among(Collection<Path> files) {
    Set<String> names =
        files.stream().map(file -> file.getFileName().toString()).collect(Collectors.toSet());
    JsonNode tree = tab.session.call("Page.getResourceTree", Map.of());
    // The address of a document need not end in its file's name.
    Stream<String> documents =
        tree.findValues("frame").stream().map(frame -> frame.path("url").asString(""));
    Stream<String> others =
        tree.findValuesAsString("url").stream()
            .filter(url -> names.stream().anyMatch(url::contains));
    for (String url : Stream.concat(documents, others).distinct().toList()) {
      if (url.startsWith(tab.setup.origin() + "/")) {
        sources
            .verbatim(target.app(), url, () -> tab.main().call("download", url).asString(""))
            .ifPresent(file -> byUrl.put(url, file));
      }
    }
    return files.stream().filter(byUrl::containsValue).toList();
  }

  /** The target, with each of these files answered by another text. */
  Target replacing(Map<Path, String> texts) {
    List<Capture.Stub> stubs = new ArrayList<>();
    byUrl.forEach((url, file) -> {
      if (texts.containsKey(file)) {
        stubs.add(
            new Capture.Stub(
                url, "GET", 200, MediaTypes.of(file.toString()), null, texts.get(file), null));
      }
    });
    return target.stubbing(stubs);
  }
}
