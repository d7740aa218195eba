package dev.specgate.reporter.comment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.Source;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.Samples;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.run.Shard;
import dev.specgate.reporter.summary.Plain;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class CommentTest {
  private static final Links NO_LINKS = Links.withoutPictures(Build.LOCAL);
  private static final Set<String> OUR_TAGS =
      Set.of(
          "p", "strong", "em", "code", "pre", "br", "sub", "ul", "li", "table", "thead", "tbody",
          "tr", "th", "td", "details", "summary");

  @Test
  void oneDriftReadsAsOneRow() {
    Finding moved =
        Samples.finding("checkout.summary", "16px", "56px", new Source("src/summary.scss", 12));
    Result result =
        Result.of(
            List.of(
                Samples.screen("checkout", "mobile", moved),
                Samples.screen("checkout", "desktop", moved)));

    assertThat(Comment.of(Report.of(result), NO_LINKS))
        .isEqualTo(
            """
            **specgate: 1 change on 2 of 2 screens**

            | | Element | Property | Want | Got | Source |
            |---|---|---|---|---|---|
            | HIGH | `checkout.summary` | `margin-top` | `16px` | `56px` (+40px) | `src/summary.scss:12` |

            Affects 31 other elements on `checkout/mobile` and `checkout/desktop`.

            Intended? Run `specgate accept --reason "<why>"`.
            """);
  }

  @Test
  void screensThatARowCannotNameAreFolded() {
    Finding moved = Samples.finding("nav", "16px", "56px", new Source("nav.css", 1));
    Result result =
        Result.of(
            List.of(
                Samples.screen("cart", "mobile", moved),
                Samples.screen("cart", "desktop", moved),
                Samples.screen("help", "mobile", moved),
                Samples.screen("home", "mobile", moved)));

    assertThat(Comment.of(Report.of(result), NO_LINKS))
        .contains("and 2 more", "`cart` (mobile, desktop), `help` (mobile) and `home` (mobile)");
  }

  @Test
  void hostileTextNeverBecomesMarkupALinkOrAMention() {
    Random random = new Random(2);
    for (int i = 0; i < 300; i++) {
      String html = html(Comment.of(hostile(random, 2), NO_LINKS));

      assertThat(Pattern.compile("</?([^ >]+)").matcher(html).results().map(tag -> tag.group(1)))
          .isSubsetOf(OUR_TAGS);
      assertThat(html.split("<details>", -1)).hasSameSizeAs(html.split("</details>", -1));
      assertThat(html.replaceAll("(?s)<(code|pre)>.*?</\\1>", ""))
          .doesNotContain("@team", "#12", "://", "www.");
    }
  }

  @Test
  void aValueSurvivesATableCellExactly() {
    Random random = new Random(3);
    for (int i = 0; i < 1000; i++) {
      String value = Samples.hostile(random);
      String html = html("| a | b |\n|---|---|\n| " + Markdown.code(value) + " | end |");

      String shown = html.replaceAll("(?s).*<td><code>(.*)</code></td>\\s*<td>end</td>.*", "$1");
      assertThat(
              shown
                  .replace("&lt;", "<")
                  .replace("&gt;", ">")
                  .replace("&quot;", "\"")
                  .replace("&amp;", "&")
                  .replace("\u2060", ""))
          .isEqualTo(Plain.line(value).strip());
    }
  }

  @Test
  void aRunThatFillsEverySectionFitsAndStillSaysHowToAccept() {
    Report report = hostile(new Random(4), 600);
    Memory memory = Memory.after(Optional.empty(), "head", report.summary());

    String body = Comment.of(report, NO_LINKS, memory);

    assertThat(body.getBytes(UTF_8).length).isBetween(40_000, Comment.MAX_BYTES);
    assertThat(body)
        .startsWith(Comment.marker(report.run().origin()))
        .contains("specgate accept", "more left out");
    assertThat(Memory.in(body)).contains(memory);
  }

  @Test
  void aMemoryThatWasEditedIsIgnored() {
    for (String json :
        List.of(
            "{}",
            "null",
            "[",
            "{\"head\":\"a\",\"now\":[null]}",
            "{\"head\":\"a\",\"now\":[[null,null]]}")) {
      assertThat(
              Memory.in(
                  "<!-- specgate-memory "
                      + Base64.getEncoder().encodeToString(json.getBytes(UTF_8))
                      + " -->"))
          .isEmpty();
    }
  }

  private static Report hostile(Random random, int screens) {
    Result result = Samples.hostileResult(random, screens);
    Supplier<String> text = () -> Samples.hostile(random);
    Accepted accepted =
        new Accepted(
            result.screens().stream()
                .map(screen -> new Accepted.Relock(text.get(), false, screen))
                .toList(),
            List.of(new Accepted.Setting(text.get(), text.get(), List.of(text.get()))));
    Scope scope =
        new Scope(
            List.of(), Map.of(text.get(), text.get()), List.of(text.get()), List.of(text.get()));
    Run run = Run.of(new Origin(text.get(), "", null, null, null), Shard.WHOLE, scope, accepted);
    return new Report(result, run.withOnMain(result.screens()), Crops.NONE);
  }

  private static String html(String markdown) {
    var tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(markdown));
  }
}
