package dev.specgate.testbed.benchmark;

import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Captures the same pages again and again, and counts how many different locks come of it. */
@Command(
    name = "steady",
    description = "Checks that repeated captures give byte-identical locks, idle and under load.")
final class Steady implements Callable<Integer> {
  /** What else the machine is doing. */
  enum Load {
    IDLE,
    BUSY
  }

  @Parameters(paramLabel = "SITE", description = "All when left out.")
  List<Site> sites = List.of(Site.values());

  @Option(names = "--runs", description = "Processes, each starting with no lock (default 4).")
  int runs = 4;

  @Option(names = "--copies", description = "Captures of each page in one process (default 5).")
  int copies = 5;

  @Option(names = "--pages", description = "How many pages of each site (default 2).")
  int pages = 2;

  @Option(names = "--load", split = ",", description = "idle, busy or both (the default).")
  List<Load> loads = List.of(Load.values());

  @Override
  public Integer call() throws IOException {
    Table table = new Table("Page", "Load", "Captures", "Refused", "Distinct locks");
    boolean steady = true;
    for (Site site : sites) {
      Workspace workspace = Workspace.create("steady/" + site.label());
      site.install(workspace.root());
      List<String> chosen = site.pages().stream().limit(pages).toList();
      Map<String, String> paths = new LinkedHashMap<>();
      chosen.forEach(page ->
          IntStream.range(0, copies).forEach(i -> paths.put(page + "-" + i, site.path(page))));
      workspace.save(Workspace.config(paths));
      // One set across both loads: a busy machine must give the lock of an idle one.
      Map<String, Set<String>> distinct = new TreeMap<>();
      for (Load load : loads) {
        Map<String, Integer> written = new HashMap<>();
        for (int run = 0; run < runs; run++) {
          accept(workspace, load);
          collect(workspace, distinct, written);
        }
        for (String page : chosen) {
          for (String viewport : Workspace.VIEWPORTS.keySet()) {
            String view = page + "." + viewport;
            int refused = runs * copies - written.getOrDefault(view, 0);
            int locks = distinct.getOrDefault(view, Set.of()).size();
            table.add(
                site.label() + " " + view,
                load.name().toLowerCase(Locale.ROOT),
                runs * copies,
                refused,
                locks);
            steady &= refused == 0 && locks == 1;
          }
        }
      }
    }
    table.print();
    System.out.println(
        "Each distinct lock is in " + Workspace.home().resolve("steady/<site>/distinct"));
    return steady ? 0 : 1;
  }

  private static void accept(Workspace workspace, Load load) throws IOException {
    Folders.emptied(workspace.locks());
    AtomicBoolean done = new AtomicBoolean();
    int spinners = load == Load.BUSY ? Runtime.getRuntime().availableProcessors() : 0;
    for (int i = 0; i < spinners; i++) {
      new Thread(
              () -> {
                while (!done.get()) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    try {
      Exec accept = workspace.specgate("accept", "--reason", "Steadiness");
      if (accept.exit() != 0) {
        System.out.println(accept.out() + accept.err());
      }
    } finally {
      done.set(true);
    }
  }

  private static void collect(
      Workspace workspace, Map<String, Set<String>> distinct, Map<String, Integer> written)
      throws IOException {
    for (Path file : Folders.files(workspace.locks())) {
      Matcher name =
          Pattern.compile("(.*)-\\d+(\\.\\w+)\\.json").matcher(file.getFileName().toString());
      if (name.matches()) {
        String view = name.group(1) + name.group(2);
        written.merge(view, 1, Integer::sum);
        Set<String> locks = distinct.computeIfAbsent(view, key -> new HashSet<>());
        if (locks.add(Files.readString(file))) {
          Folders.copy(
              file, workspace.root().resolve("distinct/" + view + "." + locks.size() + ".json"));
        }
      }
    }
  }
}
