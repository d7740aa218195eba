package dev.specgate.cli;

import io.github.cdimascio.dotenv.Dotenv;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code .env} files. */
final class DotEnv {
  private DotEnv() {}

  /** {@code environment}, filled in from the file in each folder; the first folder wins. */
  static Map<String, String> under(Map<String, String> environment, List<Path> folders) {
    Map<String, String> all = new HashMap<>(environment);
    for (Path folder : folders) {
      if (Files.isRegularFile(folder.resolve(".env"))) {
        Dotenv.configure()
            .directory(folder.toString())
            .ignoreIfMalformed()
            .load()
            .entries(Dotenv.Filter.DECLARED_IN_ENV_FILE)
            .forEach(entry -> all.putIfAbsent(entry.getKey(), entry.getValue()));
      }
    }
    return all;
  }
}
