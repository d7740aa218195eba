package dev.specgate.testbed.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.testbed.benchmark.mutation.Cases;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** What a lock weighs, and how much of it a reviewer reads when a section moves down 24 px. */
@Command(
    name = "locks",
    description = "Prints each site's lock size, and its diff when one section moves.")
final class LockSizes implements Callable<Integer> {
  private static final String LOCK = LockStore.PATH + "/index.desktop.json";

  @Override
  public Integer call() throws IOException {
    Table table =
        new Table(
            "Site",
            "Elements",
            "Lines",
            "Bytes",
            "Bytes an element",
            "Picture bytes",
            "Lines changed by a move");
    for (Site site : Site.values()) {
      Workspace workspace = Workspace.create("locks/" + site.label());
      site.install(workspace.root());
      workspace.save(Workspace.config(Map.of("index", site.path("index"))));
      accept(workspace);
      workspace.commit("Accept the site");
      byte[] lock = Files.readAllBytes(workspace.root().resolve(LOCK));
      long picture = Files.size(workspace.locks().resolve("index.desktop.png"));
      long elements =
          LockFormat.read(lock, LOCK).root().flatten().stream()
              .filter(node -> !node.isText())
              .count();
      Cases.of(site).apply("section-moves", workspace.root());
      site.build(workspace.root());
      accept(workspace);
      String changed = workspace.git("diff", "--numstat", "--", LOCK).replaceAll("(?s)\\s.*", "");
      table.add(
          site.label(),
          elements,
          new String(lock, UTF_8).lines().count(),
          lock.length,
          lock.length / elements,
          picture,
          changed);
    }
    table.print();
    return 0;
  }

  private static void accept(Workspace workspace) throws IOException {
    workspace.specgate("accept", "index", "desktop", "--reason", "Lock size").orFail();
  }
}
