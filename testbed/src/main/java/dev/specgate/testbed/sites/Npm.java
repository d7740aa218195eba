package dev.specgate.testbed.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Packages from npm, installed once into the user's cache. */
public final class Npm {
  private Npm() {}

  public static Path cache() {
    String home = System.getProperty("user.home") + "/.cache";
    return Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", home), "specgate-benchmark");
  }

  /** The {@code node_modules} folder that holds these {@code name@version}s. */
  public static Path install(String... packages) throws IOException {
    Path home = cache().resolve(String.join("+", packages).replace('/', '_'));
    if (!Files.isDirectory(home)) {
      Path draft = Files.createTempDirectory(Files.createDirectories(cache()), "draft");
      Files.writeString(draft.resolve("package.json"), "{}");
      List<String> command =
          new ArrayList<>(List.of("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"));
      command.addAll(List.of(packages));
      Exec.in(draft, command).orFail();
      if (!draft.toFile().renameTo(home.toFile())) {
        // Another run finished the same install first.
        Folders.delete(draft);
      }
    }
    return home.resolve("node_modules");
  }

  /** The folder that holds the files of one {@code name@version}, without its dependencies. */
  public static Path unpack(String name) throws IOException {
    Path home = cache().resolve("unpacked").resolve(name.replace('/', '_'));
    if (!Files.isDirectory(home)) {
      Path draft = Files.createTempDirectory(Files.createDirectories(home.getParent()), "draft");
      String archive = Exec.in(draft, List.of("npm", "pack", "--silent", name)).orFail().out();
      Exec.in(draft, List.of("tar", "-xzf", archive.strip(), "--strip-components=1")).orFail();
      if (!draft.toFile().renameTo(home.toFile())) {
        // Another run finished the same download first.
        Folders.delete(draft);
      }
    }
    return home;
  }
}
