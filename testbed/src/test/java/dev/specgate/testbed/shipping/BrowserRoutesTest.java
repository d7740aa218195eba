package dev.specgate.testbed.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import dev.specgate.testbed.harness.Specgate;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A machine with no browser of its own: Playwright downloads one, or a server offers one. */
class BrowserRoutesTest {
  private static final Path CHROMIUM = Path.of("/usr/bin/chromium-headless-shell");

  @Test
  void downloadsABrowserWhichAPlaywrightServerThenOffers(@TempDir Path temp) throws IOException {
    assumeTrue(Files.exists(CHROMIUM), "Debian's headless shell is absent");
    assumeTrue(Files.exists(Sources.path("cli/target/specgate.jar")), "Nothing is packaged");
    Scratch project =
        Scratch.in(temp.resolve("project")).page("<h1 style='margin: 16px'>Checkout</h1>");
    String browsers = temp.resolve("browsers").toString();

    try (PageServer downloads = new PageServer()) {
      Specgate bare =
          new Specgate(
              project.root(),
              Map.of(
                  "PATH",
                  "",
                  "PLAYWRIGHT_BROWSERS_PATH",
                  browsers,
                  "PLAYWRIGHT_DOWNLOAD_HOST",
                  downloads.url("")));
      assertThat(bare.packaged("accept", "--reason", "First").expect(2).text())
          .contains("No browser was found", "chromium-headless-shell", "SPECGATE_BROWSER");

      String wanted = downloads.requests().getFirst();
      downloads.on(wanted, Reply.bytes("application/zip", archive(wanted)));
      bare.packaged("accept", "--reason", "First").expect(0);
    }

    project.replace("index.html", "16px", "56px");
    Process server = runServer(browsers);
    try (BufferedReader said = server.inputReader()) {
      String url = String.valueOf(said.readLine()).replace("Listening on ", "");
      Run run =
          new Specgate(project.root(), Map.of("PLAYWRIGHT_SERVER_URL", url)).run("guard", "--json");

      assertThat(run.expect(1).findings())
          .singleElement()
          .matches(finding -> finding.path("got").asString().equals("56px"));
    } finally {
      // It outlives a SIGTERM.
      server.descendants().forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** Like Playwright's download, whose one folder has the archive's name. */
  private static byte[] archive(String url) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(url.replaceAll(".*/|\\.zip", "") + "/chrome-headless-shell"));
      zip.write(("#!/bin/sh\nexec " + CHROMIUM + " \"$@\"\n").getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  /** With {@code --unsafe} it takes our flags, so a lock from a local browser holds. */
  private static Process runServer(String browsers) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            Sources.path("cli/target/specgate.jar").toString(),
            "com.microsoft.playwright.CLI",
            "run-server",
            "--unsafe",
            "--host=127.0.0.1",
            "--port=0");
    builder.environment().put("PLAYWRIGHT_BROWSERS_PATH", browsers);
    return builder.redirectError(Redirect.DISCARD).start();
  }
}
