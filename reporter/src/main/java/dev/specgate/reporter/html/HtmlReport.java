package dev.specgate.reporter.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import dev.specgate.engine.Fault;
import dev.specgate.reporter.run.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Map;

/** A result as a page, beside the crops of its folder. */
public final class HtmlReport {
  public static final String INDEX = "index.html";

  private HtmlReport() {}

  /** Each file's name and text. */
  public static Map<String, String> files(Report report) {
    Styles styles = new Styles();
    Page page = Page.of(report, styles);
    String html =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(name -> new StringReader(resource(name + ".html")))
            .compile(resource("report.html"))
            .execute(page);
    return Map.of(INDEX, html, "report.css", resource("report.css") + styles.css(page.filters()));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw Fault.unexpected(e);
    }
  }
}
