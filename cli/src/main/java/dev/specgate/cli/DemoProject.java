package dev.specgate.cli;

import dev.specgate.engine.store.AtomicFile;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A copy of the testbed's checkout, which the build packs into the program. */
record DemoProject(Path root) {
  static final String STYLESHEET = "site/checkout.css";
  static final String DEFECT = ".summary { margin-top: 40px; }";

  private static final String BUNDLE = "dev/specgate/cli/demo";

  static DemoProject unpack(Path root) throws IOException, URISyntaxException {
    Path code =
        Path.of(DemoProject.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (Files.isDirectory(code)) {
      copy(code.resolve(BUNDLE), root);
    } else {
      try (FileSystem jar = FileSystems.newFileSystem(code)) {
        copy(jar.getPath(BUNDLE), root);
      }
    }
    return new DemoProject(root);
  }

  void addDefect() throws IOException {
    Path file = root.resolve(STYLESHEET);
    AtomicFile.write(file, Files.readString(file) + "\n" + DEFECT + "\n");
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> all = Files.walk(from)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        AtomicFile.write(to.resolve(from.relativize(file).toString()), Files.readAllBytes(file));
      }
    }
  }
}
