package dev.specgate.testbed.benchmark.mutation;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.LoadState;
import com.microsoft.playwright.options.ScreenshotAnimations;
import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Workspace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Whole-page screenshots that owe nothing to specgate's own capture. */
final class Camera implements AutoCloseable {
  private static final int PAUSE_MILLIS = 500;
  private static final int MAX_SHOTS = 30;

  private @Nullable Playwright playwright;
  private @Nullable Browser browser;

  /** The page once two pictures in a row agree. */
  byte[] still(String url, Workspace.Size size) {
    try (BrowserContext context =
        browser()
            .newContext(
                new Browser.NewContextOptions().setViewportSize(size.width(), size.height()))) {
      // A whole-page screenshot resizes the viewport for a moment, and some pages fold their menus.
      context.addInitScript(
          "addEventListener('resize', event => event.stopImmediatePropagation())");
      Page page = context.newPage();
      page.navigate(url);
      page.waitForLoadState(LoadState.NETWORKIDLE);
      byte[] last = {};
      for (int shot = 0; shot < MAX_SHOTS; shot++) {
        byte[] next =
            page.screenshot(
                new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setAnimations(ScreenshotAnimations.DISABLED));
        if (Arrays.equals(last, next)) {
          return next;
        }
        last = next;
        page.waitForTimeout(PAUSE_MILLIS);
      }
      throw Fault.page(url + " never comes to rest. Use another page.");
    }
  }

  /** How many pixels differ at all. One that only one picture has differs. */
  static long difference(byte[] before, byte[] after) throws IOException {
    BufferedImage one = ImageIO.read(new ByteArrayInputStream(before));
    BufferedImage other = ImageIO.read(new ByteArrayInputStream(after));
    int width = Math.min(one.getWidth(), other.getWidth());
    int height = Math.min(one.getHeight(), other.getHeight());
    int[] these = one.getRGB(0, 0, width, height, null, 0, width);
    int[] those = other.getRGB(0, 0, width, height, null, 0, width);
    long apart = area(one) + area(other) - 2L * these.length;
    return apart + IntStream.range(0, these.length).filter(i -> these[i] != those[i]).count();
  }

  private static long area(BufferedImage image) {
    return (long) image.getWidth() * image.getHeight();
  }

  private Browser browser() {
    if (browser == null) {
      playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      browser =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(Workspace.browser())
                      // Tiles that are painted in parts leave different edges from run to run.
                      .setArgs(List.of("--disable-partial-raster")));
    }
    return browser;
  }

  @Override
  public void close() {
    if (playwright != null) {
      playwright.close();
    }
  }
}
