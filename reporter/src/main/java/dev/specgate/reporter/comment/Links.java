package dev.specgate.reporter.comment;

import dev.specgate.engine.result.Source;
import dev.specgate.reporter.host.Annotation;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.summary.Words;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a comment's links lead.
 *
 * @param picture the address of a crop, from its path in the result folder; empty when it has none
 * @param gallery a page that shows the crops to anyone who can read the repository
 */
public record Links(
    Build build, Function<String, Optional<String>> picture, @Nullable String gallery) {

  /** For a file that lies beside its crops. */
  public static Links relative(Build build) {
    return new Links(build, path -> Optional.of(Crops.href(path)), null);
  }

  public static Links withoutPictures(Build build) {
    return new Links(build, path -> Optional.empty(), null);
  }

  String source(Source source) {
    Remote remote = build.remote();
    if (remote == null || build.head() == null || !Annotation.isInRepository(source)) {
      return Markdown.code(Words.source(source));
    }
    // The link has the whole path, which would crowd out the other columns.
    return Markdown.link(
        Markdown.code(Words.source(source).replaceFirst(".+/([^/]+/[^/]+)$", "…/$1")),
        remote.url()
            + "/blob/"
            + build.head()
            + "/"
            + Crops.href(source.path())
            + "#L"
            + source.line());
  }
}
