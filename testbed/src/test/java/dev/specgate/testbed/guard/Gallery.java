package dev.specgate.testbed.guard;

import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Many small pages that share one accept and one guard. Each file is written once, with what
 * changes between the two runs marked as {@code [[before|after]]}. {@code -Dexhibit=REGEX} keeps
 * only the pages whose name has a match. Git ignores folders named {@code dist}.
 */
final class Gallery implements AutoCloseable {
  static final ObjectMapper JSON = Jackson.MAPPER;

  final PageServer server = new PageServer();
  final Scratch scratch;

  /** Keys for the top level of the config. */
  final ObjectNode settings = JSON.createObjectNode();

  private final List<Exhibit> exhibits = new ArrayList<>();
  private final Pattern only = Pattern.compile(System.getProperty("exhibit", ""));

  Gallery(Path folder) {
    scratch = Scratch.in(folder).write(".gitignore", "dist/\n");
  }

  /** {@code body} follows a doctype and a style that gives the page no margin. */
  Exhibit add(String name, String body) {
    Exhibit exhibit = new Exhibit(this, name, body);
    if (only.matcher(name).find()) {
      exhibits.add(exhibit);
    }
    return exhibit;
  }

  /** Writes the pages as they are before the change, with their config. */
  Specgate open() {
    ObjectNode config = settings.deepCopy();
    config.withObject("/viewports/desktop").put("width", 800).put("height", 600);
    for (Exhibit exhibit : exhibits) {
      exhibit.write(false);
      config.withObject("/screens").set(exhibit.screen, exhibit.settings);
    }
    return scratch.config(config.toPrettyString()).specgate();
  }

  Run accept() {
    Run accept = open().run("accept", "--reason", "Before");
    scratch.commit("Accept");
    return accept;
  }

  void change() {
    exhibits.forEach(exhibit -> exhibit.write(true));
  }

  /** Accepts, changes and guards every page, and gives a test for each. */
  Stream<DynamicTest> tests() {
    if (exhibits.isEmpty()) {
      return Stream.empty();
    }
    Run accept = accept();
    change();
    Run guard = scratch.specgate().run("guard", "--json");
    return Stream.concat(
        Stream.of(DynamicTest.dynamicTest("every page is accepted", () -> accept.expect(0))),
        exhibits.stream().map(one -> DynamicTest.dynamicTest(one.name, () -> one.verify(guard))));
  }

  @Override
  public void close() {
    server.close();
  }
}
