package dev.specgate.testbed.report;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lint.Token;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.result.Source;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.sites.Folders;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String JENKINS =
      "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self';";
  private static final String HOSTILE =
      "\"'></code><img src=x onerror=alert(1)><style>*{display:none}</style>{{headline}}";
  private static final Playwright PLAYWRIGHT =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private static final Browser BROWSER =
      PLAYWRIGHT
          .chromium()
          .launch(new BrowserType.LaunchOptions().setExecutablePath(Workspace.browser()));

  @TempDir Path folder;
  private final PageServer server = new PageServer();
  private final Page page = BROWSER.newPage();

  @AfterEach
  void close() {
    page.close();
    server.close();
  }

  @AfterAll
  static void closeBrowser() {
    PLAYWRIGHT.close();
  }

  @Test
  void saysSoWhenThereIsNothingToReview() throws IOException {
    open(Report.of(Result.of(List.of(screen("home", List.of())))));

    assertThat(page.innerText("main"))
        .contains("1 screen clean", "Nothing to review", "home/mobile");
    Object light = style("body", "backgroundColor");
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(style("body", "backgroundColor")).isNotEqualTo(light);
  }

  @Test
  void showsTextStylesCropsAndSwatchesUnderTheJenkinsPolicy() throws IOException {
    Finding first = finding(0, "summary");
    ScreenResult cart =
        screen("cart #2 50%", List.of(first, finding(1, "pay"), finding(2, "note")))
            .reviewed(
                List.of(new ScreenResult.Approved("a1", "Agreed with design", finding(5, "badge"))),
                List.of(new ScreenResult.Stale("a2", "logo", "color", "#111111", "Old brand")));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB), "png", png);
    Crops crops =
        new Crops(
            Map.of(
                Crops.name(cart, first.id(), Crops.Side.WANT),
                png.toByteArray(),
                Crops.name(cart, first.id(), Crops.Side.GOT),
                png.toByteArray()));
    Result result = Result.of(List.of(cart));
    Run run =
        Report.of(result)
            .run()
            .withContract(
                new Contract(
                    1,
                    Map.of(Token.COLOR, List.of("#2563eb"), Token.FONT_SIZE, List.of("24px")),
                    Map.of()));

    open(new Report(result, run, crops));

    assertThat(page.innerText("main"))
        .contains("summary", "+40px", "src/app.css:12", "Stale approvals", "Old brand");
    assertThat(page.locator("figure img").evaluateAll("all => all.map(i => i.naturalWidth)"))
        .isEqualTo(List.of(40, 40));
    assertThat(style(".color i", "backgroundImage").toString()).contains("rgb(37, 99, 235)");
    assertThat(style(".font-size i", "fontSize")).isEqualTo("24px");
    page.click(".whole summary");
    page.click(".whole pre");
    assertThat(page.evaluate("getSelection().toString()").toString())
        .startsWith("Fix what")
        .contains("src/app.css:12", "specgate guard");
    choose("Approved");
    page.click(".finding:visible summary");
    assertThat(page.innerText(".finding:visible"))
        .contains("badge", "Agreed with design", "approvals revoke a1");
  }

  @Test
  void filtersTwoThousandFindingsWithNoScript() throws IOException {
    List<ScreenResult> screens =
        IntStream.range(0, 4)
            .mapToObj(s ->
                screen(
                    "screen" + s,
                    IntStream.range(s * 500, s * 500 + 500)
                        .mapToObj(n -> finding(n, "row" + n))
                        .toList()))
            .toList();
    open(Report.of(Result.of(screens)));

    assertThat(shown()).isEqualTo(2000);
    choose("screen2");
    assertThat(shown()).isEqualTo(500);
    choose("Drift");
    assertThat(shown()).isEqualTo(250);
    choose("High");
    assertThat(shown()).isEqualTo(83);
  }

  @Test
  void keepsPageTextAsText() throws IOException {
    Finding hostile =
        new Finding(
            HOSTILE,
            Finding.Kind.LINT,
            Severity.HIGH,
            HOSTILE,
            HOSTILE,
            HOSTILE,
            HOSTILE,
            HOSTILE,
            null,
            0,
            new Source(HOSTILE, 1),
            HOSTILE,
            HOSTILE,
            null,
            null,
            null);
    Result result =
        Result.of(
            List.of(screen(HOSTILE, List.of(hostile)).noting(List.of(HOSTILE), List.of(HOSTILE))));
    Run run =
        Report.of(result)
            .run()
            .withContract(
                new Contract(
                    1, Map.of(Token.FONT_FAMILY, List.of("x}body{display:none")), Map.of()));

    open(new Report(result, run, Crops.NONE));

    assertThat(page.locator("img, style, script").count()).isZero();
    assertThat(page.innerText(".what b")).isEqualTo(HOSTILE);
    assertThat(style("body", "display")).isEqualTo("block");
  }

  private void open(Report report) throws IOException {
    new ResultFolder(folder).write(report);
    for (Path file : Folders.files(folder)) {
      String type =
          requireNonNullElse(
              URLConnection.guessContentTypeFromName(
                  file.getFileName().toString().replace("#", "")),
              "text/plain");
      server.on(
          "/" + folder.relativize(file),
          Reply.bytes(type, Files.readAllBytes(file)).header("Content-Security-Policy", JENKINS));
    }
    List<String> complaints = new ArrayList<>();
    page.onConsoleMessage(message -> complaints.add(message.text()));
    page.onRequestFailed(request -> complaints.add(request.url()));
    page.navigate(server.url("/index.html"));
    // Asked now, since the sandbox will complain of the listeners that Playwright's locators add.
    assertThat(complaints).isEmpty();
  }

  private void choose(String filter) {
    page.click("label:has-text('" + filter + "') input");
  }

  private int shown() {
    return (Integer)
        page.evaluate(
            "[...document.querySelectorAll('.finding')].filter(f => f.offsetHeight).length");
  }

  private Object style(String selector, String property) {
    return page.evalOnSelector(
        selector, "(element, name) => getComputedStyle(element)[name]", property);
  }

  private static ScreenResult screen(String name, List<Finding> findings) {
    return new ScreenResult(
        name,
        "mobile",
        null,
        findings.isEmpty() ? Outcome.CLEAN : Outcome.DRIFT,
        findings,
        null,
        List.of(),
        List.of(),
        List.of());
  }

  private static Finding finding(int n, String key) {
    return new Finding(
        "f" + n,
        n % 2 == 0 ? Finding.Kind.GUARD : Finding.Kind.LINT,
        List.of(Severity.values()).get(n % 3),
        key,
        "#" + key,
        "margin-top",
        "16px",
        "56px",
        Delta.px(40),
        n,
        new Source("src/app.css", 12 + n),
        "." + key,
        null,
        null,
        null,
        null);
  }
}
