package dev.specgate.probe.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.specgate.engine.tree.Property;
import dev.specgate.probe.browser.DevTools;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The in-page modules, each set joined into one script. */
final class Scripts {
  /** The name of the world that measures. */
  static final String WORLD = "specgate";

  private static final Pattern IMPORT = Pattern.compile("import [^\"]*\"\\./([\\w.-]+)\";");
  private static final Pattern EXPORT =
      Pattern.compile("export (?:async )?(?:const|function) (\\w+|\\{[^}]*})");
  private static final String IN_PAGE = bundle("world/", "main.js");
  private static final String MEASURING = bundle("measure/", "main.js");

  private Scripts() {}

  /** For the page's own world: its clock and its random numbers. */
  static String inPage(Instant now) {
    return started(IN_PAGE, Map.of("now", now.toEpochMilli()));
  }

  /** For a worker: its date. */
  static String inWorker(Instant now) {
    return "(() => {"
        + bundle("world/", "worker.js")
        + "start({now:"
        + now.toEpochMilli()
        + "})})()";
  }

  /** {@code storage} holds the local storage that each origin starts with. */
  static String measuring(Map<String, Map<String, String>> storage) {
    Map<String, List<Object>> gates = new LinkedHashMap<>();
    for (Property property : Property.values()) {
      gates
          .computeIfAbsent(property.gate(), _ -> new ArrayList<>())
          .add(
              Map.of(
                  "name",
                  property.css(),
                  "initial",
                  property.initial(),
                  "inherited",
                  property.inherited(),
                  "onlyPlaces",
                  property.onlyPlaces()));
    }
    gates.remove("measured");
    List<?> table =
        gates.entrySet().stream().map(gate -> List.of(gate.getKey(), gate.getValue())).toList();
    return started(MEASURING, Map.of("table", table, "storage", storage));
  }

  /** An expression that describes the machine. */
  static String machine() {
    return "(() => {" + bundle("measure/", "machine.js") + "return start()})()";
  }

  /** The empty page that a tab shows between captures needs neither script. */
  private static String started(String bundle, Object settings) {
    return "if (document.URL !== 'about:blank' || window !== top) (() => {'use strict';"
        + bundle
        + "start("
        + DevTools.json(settings)
        + ")})()";
  }

  /** Each module keeps its own scope. What they export shares one, so those names must differ. */
  private static String bundle(String folder, String entry) {
    StringBuilder script = new StringBuilder();
    append(folder, entry, new HashSet<>(), script);
    return script.toString();
  }

  private static void append(String folder, String file, Set<String> done, StringBuilder script) {
    if (!done.add(file)) {
      return;
    }
    try (InputStream in = requireNonNull(Scripts.class.getResourceAsStream(folder + file))) {
      String source = "\n" + new String(in.readAllBytes(), UTF_8);
      int body = 0;
      for (MatchResult module : statements(source, "import ", IMPORT)) {
        append(folder, module.group(1), done, script);
        body = module.end();
      }
      String exports =
          statements(source, "export ", EXPORT).stream()
              .map(name -> name.group(1).replace("{", "").replace("}", ""))
              .collect(Collectors.joining(",", "{", "}"));
      script
          .append("const " + exports + " = (() => {")
          .append(source.substring(body).replace("\nexport ", "\n"))
          .append("return " + exports + "})();");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Tries the pattern only where a line starts with the keyword: a search is slow at start-up. */
  private static List<MatchResult> statements(String source, String keyword, Pattern pattern) {
    List<MatchResult> found = new ArrayList<>();
    Matcher matcher = pattern.matcher(source);
    String start = "\n" + keyword;
    for (int at = source.indexOf(start); at >= 0; at = source.indexOf(start, at + 1)) {
      if (matcher.region(at + 1, source.length()).lookingAt()) {
        found.add(matcher.toMatchResult());
      }
    }
    return found;
  }
}
