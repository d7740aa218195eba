package dev.specgate.probe.browser;

import com.microsoft.playwright.CLI;
import dev.specgate.engine.store.Jackson;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Map;

/** Offers a browser as a Playwright server, started with the flags that a local one gets. */
public final class BrowserServer {
  private BrowserServer() {}

  /** Takes the browser's path, then the address and the port to listen on. */
  public static void main(String[] args)
      throws IOException, InterruptedException, URISyntaxException {
    Map<String, Object> options =
        Map.of(
            "executablePath",
            args[0],
            "host",
            args[1],
            "port",
            Integer.valueOf(args[2]),
            "wsPath",
            "/",
            "args",
            Launcher.FLAGS);
    File file = File.createTempFile("specgate-browser", ".json");
    file.deleteOnExit();
    Jackson.MAPPER.writeValue(file, options);
    CLI.main(new String[] {"launch-server", "--browser", "chromium", "--config", file.getPath()});
  }
}
