package dev.specgate.reporter.accept;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.Spelling;
import dev.specgate.reporter.summary.Plain;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What somebody asks to accept.
 *
 * @param scope a screen, a screen and viewport, or a state, joined by slashes; empty for all
 */
public record Request(String scope, String reason) {
  private static final int MAX_REASON = 500;
  private static final Pattern COMMAND = Pattern.compile("(?i)/specgate(?:\\h+(.*))?");
  private static final Pattern ACCEPT = Pattern.compile("(?i)accept(?::?\\h+(.*))?");
  private static final Pattern QUOTED = Pattern.compile("[\"“'‘](.*)[\"”'’]");

  /** In shorter names, one other letter makes another word rather than a typing error. */
  private static final int SHORTEST_MISTYPED = 5;

  private static final String USAGE = "Reply with: /specgate accept [screen] <reason>";

  public Request {
    reason = Plain.line(reason, MAX_REASON).strip();
    if (reason.isEmpty() || reason.matches("<(reason|why)>")) {
      throw Fault.input("The reason is missing. Say in a few words why the screens have changed.");
    }
  }

  static boolean isCommand(String comment) {
    return COMMAND.matcher(firstLine(comment)).matches();
  }

  /** {@code screens} are those of the run, which tell a screen's name from the reason. */
  static Request parse(String comment, List<ScreenResult> screens) {
    Matcher accept = ACCEPT.matcher(COMMAND.matcher(firstLine(comment)).replaceFirst("$1"));
    if (!accept.matches()) {
      throw Fault.input("The only command is accept. " + USAGE);
    }
    String words = requireNonNullElse(accept.group(1), "").replaceFirst("^`([^`]*)`", "$1");
    List<String> scopes = screens.stream().flatMap(Request::scopesOf).distinct().toList();
    String scope =
        scopes.stream()
            .filter(name -> words.matches(Pattern.quote(name) + "[:,]?(\\h.*)?"))
            .max(Comparator.comparingInt(String::length))
            .orElse("");
    if (scope.isEmpty() && screens.size() > 1 && !QUOTED.matcher(words).matches()) {
      refuseMistyped(words.split("\\h", 2)[0], scopes);
    }
    String reason = words.substring(scope.length()).replaceFirst("^[:,]?\\h*", "");
    Matcher quoted = QUOTED.matcher(reason);
    return new Request(scope, quoted.matches() ? quoted.group(1) : reason);
  }

  boolean covers(ScreenResult screen) {
    return scope.isEmpty() || scopesOf(screen).anyMatch(scope::equals);
  }

  /** Taken for the reason's first word, a mistyped name would accept every screen. */
  private static void refuseMistyped(String word, List<String> scopes) {
    for (String scope : scopes) {
      if (word.startsWith(scope + "/")
          || (scope.length() >= SHORTEST_MISTYPED && Spelling.isSlip(word, scope))) {
        throw Fault.input(
            "This run has no screen \""
                + word
                + "\". "
                + Spelling.suggest(word, scopes)
                + " If the word begins the reason, put the reason in quotes.");
      }
    }
  }

  private static Stream<String> scopesOf(ScreenResult screen) {
    return Stream.of(screen.screen(), screen.screen() + "/" + screen.viewport(), screen.name());
  }

  private static String firstLine(String comment) {
    return Plain.line(comment.strip().lines().findFirst().orElse("")).strip();
  }
}
