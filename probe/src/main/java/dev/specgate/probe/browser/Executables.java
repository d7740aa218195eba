package dev.specgate.probe.browser;

import com.microsoft.playwright.CLI;
import dev.specgate.engine.Fault;
import dev.specgate.probe.app.AppEnvironment;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds a Chromium on this machine, or has Playwright install one. */
record Executables(Map<String, String> environment, Consumer<String> notices) {
  static final String REMEDY =
      "Install Chromium (on Debian: apt-get install chromium-headless-shell), or set SPECGATE_BROWSER to its path.";

  /** The headless shell comes first: it opens a page in a third of the time. */
  private static final List<String> NAMES =
      List.of(
          "chromium-headless-shell",
          "chrome-headless-shell",
          "chromium",
          "chromium-browser",
          "google-chrome-stable",
          "google-chrome");

  private static final List<String> INSTALLED =
      List.of(
          "/Applications/Chromium.app/Contents/MacOS/Chromium",
          "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
          "C:/Program Files/Google/Chrome/Application/chrome.exe",
          "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe");

  private static final Duration DOWNLOAD = Duration.ofMinutes(5);

  static Path named(String path) {
    Path file = Path.of(path).toAbsolutePath();
    if (!isProgram(file)) {
      throw Fault.infrastructure(
          "SPECGATE_BROWSER names " + path + ", which is not a program. " + REMEDY);
    }
    return file;
  }

  Path find() {
    List<String> folders =
        List.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1));
    return Stream.concat(
            NAMES.stream().flatMap(name -> folders.stream().map(folder -> Path.of(folder, name))),
            INSTALLED.stream().map(Path::of))
        .filter(path -> path.isAbsolute() && isProgram(path))
        .findFirst()
        .or(this::playwrights)
        .or(this::install)
        .orElseThrow(() ->
            Fault.infrastructure(
                "No browser was found, and Playwright could not download one. " + REMEDY));
  }

  /** The newest headless shell in Playwright's folder of browsers. */
  private Optional<Path> playwrights() {
    String os = System.getProperty("os.name");
    Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    Path cache =
        os.startsWith("Mac")
            ? home.resolve("Library/Caches")
            : Path.of(
                environment.getOrDefault(
                    os.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME",
                    home.resolve(".cache").toString()));
    Path folder =
        Path.of(
            environment.getOrDefault(
                "PLAYWRIGHT_BROWSERS_PATH", cache.resolve("ms-playwright").toString()));
    try (Stream<Path> files = Files.walk(folder, 3)) {
      return files
          .filter(file -> file.toString().matches(".*headless.shell(\\.exe)?") && isProgram(file))
          .max(Comparator.naturalOrder());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  private Optional<Path> install() {
    if (environment.containsKey("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD")) {
      return Optional.empty();
    }
    notices.accept("No browser was found. Playwright is downloading Chromium's headless shell.");
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    Optional.ofNullable(System.getProperty("playwright.nodejs.path"))
        .ifPresent(node -> command.add("-Dplaywright.nodejs.path=" + node));
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            CLI.class.getName(),
            "install",
            "chromium-headless-shell"));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(AppEnvironment.of(environment));
    try {
      Process process = builder.start();
      if (!process.waitFor(DOWNLOAD.toSeconds(), TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
      }
      return playwrights();
    } catch (IOException | InterruptedException _) {
      return Optional.empty();
    }
  }

  private static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
