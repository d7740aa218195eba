package dev.specgate.testbed.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
  private static final Pattern TARGET = Pattern.compile(" (?:href|src|srcset)=\"([^\"]+)\"");

  @ParameterizedTest
  @MethodSource("dev.specgate.testbed.docs.ManualPage#all")
  void everyRelativeLinkLeadsToAFileAndAHeading(ManualPage page) {
    assertThat(
            TARGET
                .matcher(HtmlRenderer.builder().build().render(page.document()))
                .results()
                .map(match -> URI.create(match.group(1)))
                .filter(link -> !link.isAbsolute() && !resolves(page, link)))
        .as("Broken links in %s", page)
        .isEmpty();
  }

  private static boolean resolves(ManualPage page, URI link) {
    Path file = link.getPath().isEmpty() ? page.file() : page.file().resolveSibling(link.getPath());
    return Files.exists(file)
        && (link.getFragment() == null
            || anchors(ManualPage.of(file)).anyMatch(link.getFragment()::equals));
  }

  /** As GitHub derives them. */
  private static Stream<String> anchors(ManualPage page) {
    return page.each(Heading.class)
        .map(heading -> TextContentRenderer.builder().build().render(heading).strip())
        .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'));
  }
}
