package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Npm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A tool from npm, in a folder of its own, with a setting for how many pages it opens at once. */
abstract sealed class Peer implements Tool permits BackstopTool, PlaywrightTool {
  final Path folder;
  int concurrency;

  Peer(Path folder, int concurrency) throws IOException {
    this.folder = Folders.emptied(folder);
    this.concurrency = concurrency;
    Files.createSymbolicLink(
        folder.resolve("node_modules"),
        Npm.install("backstopjs@6.3.25", "@playwright/test@1.64.1"));
  }

  Launch launch(String program, String... arguments) {
    String path = folder.resolve("node_modules/.bin").resolve(program).toString();
    return new Launch(
        folder, Stream.concat(Stream.of(path), Stream.of(arguments)).toList(), Map.of());
  }

  /** Takes the concurrency that {@link #tune} found best on this machine, if it ever ran. */
  void recall(Suite suite) throws IOException {
    if (Files.exists(memo(suite))) {
      concurrency = Integer.parseInt(Files.readString(memo(suite)));
    } else {
      System.out.println(
          name() + " is not tuned for " + suite.label() + "; --tune finds its best concurrency.");
    }
  }

  /** Raises the concurrency for as long as that helps. */
  void tune(Suite suite, List<Shot> shots) throws IOException {
    int cores = Runtime.getRuntime().availableProcessors();
    int best = cores;
    double fastest = Double.MAX_VALUE;
    for (int candidate : List.of(cores, cores * 3 / 2, cores * 2, cores * 3, cores * 5)) {
      concurrency = candidate;
      double seconds = time(shots, false).seconds();
      System.out.println(name() + ", " + candidate + " at once: " + Table.decimal(seconds) + " s");
      if (seconds > fastest * 1.05) {
        break;
      }
      if (seconds < fastest) {
        fastest = seconds;
        best = candidate;
      }
    }
    concurrency = best;
    Folders.write(memo(suite), String.valueOf(best));
  }

  private Path memo(Suite suite) {
    int cores = Runtime.getRuntime().availableProcessors();
    return Npm.cache().resolve("concurrency/" + name() + "." + suite.label() + "." + cores);
  }
}
