package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a screen is served.
 *
 * @param url absolute, or relative to the top-level URL or the static folder
 * @param command a shell command that starts the server, run in the project's folder
 * @param folder served by specgate, relative to the project
 * @param startTimeout seconds for the command's server to answer
 * @param fixtureMode a label for the team; specgate does not act on it
 */
public record App(
    @Nullable String url,
    @Nullable String command,
    @JsonProperty("static") @Nullable String folder,
    @Nullable Integer startTimeout,
    @Nullable String fixtureMode) {
  public static final App NONE = new App(null, null, null, null, null);

  private static final Pattern ABSOLUTE = Pattern.compile("(?i)https?://.+");
  private static final Pattern PORT = Pattern.compile(":([^:@\\]]+)$");
  private static final Pattern ILLEGAL =
      Pattern.compile("[ \"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})|(?<=[^/]/[^/]{0,200})[\\[\\]]");

  public App {
    url = url == null ? null : url.strip();
    folder = folder == null ? null : folder.strip();
    if (url != null && parse(url).getRawAuthority() != null && !hasValidPort(parse(url))) {
      throw Fault.input("The port in \"url\" must be a number up to 65535.");
    }
    if (command != null && folder != null) {
      throw Fault.input("Give either \"command\" or \"static\", not both.");
    }
    if (command != null && command.isBlank()) {
      throw Fault.input(
          "\"command\" is empty. Give the command that starts the app, or remove it.");
    }
    if (startTimeout != null && (startTimeout < 1 || startTimeout > 3600)) {
      throw Fault.input("\"startTimeout\" is in seconds, from 1 to 3600.");
    }
  }

  /** The page's address. With a static folder, only its path, query and fragment count. */
  public URI address() {
    return parse(requireNonNullElse(url, "/"));
  }

  public Duration startLimit() {
    return Duration.ofSeconds(requireNonNullElse(startTimeout, 120));
  }

  /** This app with the gaps filled from the top-level one. */
  App over(App base) {
    boolean absolute = url != null && ABSOLUTE.matcher(url).matches();
    boolean ownServer = command != null || folder != null;
    boolean elsewhere =
        absolute
            && (base.url == null ? base.folder != null : !sameServer(address(), base.address()));
    App server = ownServer || elsewhere ? this : base;
    String joined = url == null ? base.url : url;
    if (url != null && !absolute && base.url != null && !url.matches("[\\w.-]+:\\d+(/.*)?")) {
      joined = resolve(base.address(), address()).toString();
    }
    App app =
        new App(
            joined,
            server.command,
            server.folder,
            startTimeout == null ? base.startTimeout : startTimeout,
            fixtureMode);

    if (app.folder == null && (joined == null || !ABSOLUTE.matcher(joined).matches())) {
      throw Fault.input(
          "\"app.url\" must start with http:// or https://"
              + (joined == null ? "" : ", but is \"" + joined + "\"")
              + ". Give the page's full URL, or a folder to serve in \"app.static\".");
    }
    if (app.address().isOpaque()
        || (app.address().isAbsolute() && app.address().getAuthority() == null)) {
      throw Fault.input(
          "\"app.url\" \""
              + joined
              + "\" names no server. Use a URL such as http://localhost:5173/.");
    }
    return app;
  }

  /** {@link URI#resolve} drops the last segment before a bare query, and an empty path's slash. */
  private static URI resolve(URI base, URI page) {
    String path = requireNonNullElse(base.getRawPath(), "");
    URI from = path.isEmpty() ? base.resolve("/") : base;
    boolean samePage = !page.isAbsolute() && page.toString().matches("(\\?.*)?");
    return from.resolve(samePage ? URI.create(path + page) : page);
  }

  private static boolean hasValidPort(URI url) {
    Matcher port = PORT.matcher(url.getRawAuthority());
    return !port.find()
        || (port.group(1).matches("\\d{1,5}") && Integer.parseInt(port.group(1)) <= 65_535);
  }

  private static boolean sameServer(URI one, URI other) {
    return Objects.equals(one.getAuthority(), other.getAuthority());
  }

  /** Browsers take characters that {@link URI} refuses, so people type them. */
  private static URI parse(String url) {
    try {
      return new URI(
          ILLEGAL.matcher(url).replaceAll(m -> "%%%02X".formatted((int) m.group().charAt(0))));
    } catch (URISyntaxException e) {
      throw Fault.input("\"app.url\" is not a URL: " + e.getMessage() + ". Correct it.");
    }
  }
}
