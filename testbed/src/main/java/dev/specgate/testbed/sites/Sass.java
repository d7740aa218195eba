package dev.specgate.testbed.sites;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Dart Sass, from npm. */
public final class Sass {
  public static final String PACKAGE = "sass-embedded@1.108.2";

  private Sass() {}

  /** Writes minified CSS, with a source map beside it. */
  public static void compile(Path root, String source, String css) throws IOException {
    Path sass = Npm.install(PACKAGE).resolve("sass-embedded/dist/bin/sass.js");
    Exec.in(root, List.of("node", sass.toString(), "--style=compressed", "--quiet", source, css))
        .orFail();
  }

  /** CSS with one declaration a line. */
  static String expand(Path source, Path loadPath) throws IOException {
    Path sass = Npm.install(PACKAGE).resolve("sass-embedded/dist/bin/sass.js");
    List<String> command =
        List.of("node", sass.toString(), "--quiet", "--load-path=" + loadPath, source.toString());
    return Exec.in(loadPath, command).orFail().out();
  }
}
