package dev.specgate.probe.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the app's process, and the browser's, may see of our environment. */
public final class AppEnvironment {
  /** Not every {@code *_TOKEN}: apps need their own, such as a map's public key, to render. */
  private static final Pattern CREDENTIAL =
      Pattern.compile(
          "(?i)(GITHUB|GH|FIGMA|ACTIONS|INPUT|SPECGATE|JENKINS)_(.*[_-])?(TOKEN|SECRET|PASSWORD|PSW|PAT|PRIVATE_KEY)");

  /** The runner's channels, through which a process can change the job's later steps. */
  private static final Pattern PRIVILEGED =
      Pattern.compile(
          "(?i)(ACTIONS|INPUT)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|PLAYWRIGHT_SERVER_URL");

  /** A shorter value could be part of an innocent one by chance. */
  private static final int SHORTEST_SECRET = 8;

  private AppEnvironment() {}

  public static Map<String, String> of(Map<String, String> environment) {
    List<String> secrets =
        environment.entrySet().stream()
            .filter(variable -> CREDENTIAL.matcher(variable.getKey()).matches())
            .map(Map.Entry::getValue)
            .filter(secret -> secret.length() >= SHORTEST_SECRET)
            .toList();
    Map<String, String> kept = new HashMap<>(environment);
    kept.keySet().removeIf(CREDENTIAL.asMatchPredicate().or(PRIVILEGED.asMatchPredicate()));
    kept.values().removeIf(value -> secrets.stream().anyMatch(value::contains));
    // Dev servers read this before they open a tab on the user's desktop.
    kept.put("BROWSER", "none");
    return kept;
  }
}
