package dev.specgate.testbed.benchmark.edits;

import static java.util.Objects.requireNonNull;

import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The unedited pages and stylesheets of a site, by file name. */
record Sources(Map<String, String> texts, List<Declaration> declarations) {
  static Sources read(Path folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : Folders.files(folder)) {
      if (file.toString().matches(".*\\.(html|css)")) {
        texts.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return new Sources(texts, Declaration.readAll(folder));
  }

  String text(String file) {
    return requireNonNull(texts.get(file), file);
  }
}
