package dev.specgate.testbed.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Files of specgate's own checkout, and the public test files beside it. */
public final class Sources {
  private Sources() {}

  public static Path path(String file) {
    return Path.of(System.getProperty("specgate.root", ""), file).toAbsolutePath().normalize();
  }

  /** A file in {@code ../shared}. Skips the test when that folder is absent. */
  public static Path shared(String file) {
    Path shared = path("../shared");
    assumeTrue(Files.isDirectory(shared), "../shared is absent");
    return shared.resolve(file);
  }
}
