package dev.specgate.testbed.agent;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.specgate.testbed.benchmark.Workspace;
import java.util.Map;

/** A Chromium that specgate does not drive. */
final class OtherBrowser implements AutoCloseable {
  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private final Browser browser =
      playwright
          .chromium()
          .launch(new BrowserType.LaunchOptions().setExecutablePath(Workspace.browser()));

  Page newPage() {
    return browser.newPage();
  }

  @Override
  public void close() {
    playwright.close();
  }
}
