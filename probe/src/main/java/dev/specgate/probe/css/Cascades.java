package dev.specgate.probe.css;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.probe.browser.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Asks the browser for the rules of an element, and finds the winner among them. */
public final class Cascades {
  private static final Pattern REFERENCE =
      Pattern.compile("var\\(\\s*(--[^\\s,)]+)|(?i:currentcolor)");
  private static final int LONGEST_CHAIN = 12;

  /** Pseudo-elements that are real elements inside a field, by their id there. */
  private static final Map<String, String> PARTS =
      Map.of("::placeholder", "placeholder", "::file-selector-button", "file-upload-button");

  /** A declaration, in a style of a rule or of a style attribute. */
  private record Entry(JsonNode declaration, JsonNode style, JsonNode rule, int level) {
    String value() {
      return declaration.path("value").asString().replace("!important", "").strip();
    }
  }

  /** A node as DevTools numbers it, and the pseudo-element of it that is meant, if any. */
  private record Subject(int node, String pseudo) {}

  private final Map<Node, Subject> subjects = new HashMap<>();
  private final Map<Integer, CompletableFuture<JsonNode>> matches = new HashMap<>();
  private final Session session;
  private final Sheets sheets;
  private final Function<String, List<String>> longhands;

  /** {@code longhands} tells the properties that a name sets. */
  public Cascades(Session session, Sheets sheets, Function<String, List<String>> longhands) {
    this.longhands = longhands;
    this.session = session;
    this.sheets = sheets;
    session.tell("DOM.enable", Map.of());
    session.tell("DOM.getDocument", Map.of("depth", 0));
    // It ends only once the sheets are read, and later calls would overtake it.
    session.call("CSS.enable", Map.of());
  }

  public boolean knows(Node element) {
    return subjects.containsKey(element);
  }

  /**
   * Asks for the rules of all these elements at once. Each comes with the id of its live object, or
   * for a pseudo-element that of its host.
   */
  public void ask(Map<Node, String> objectIds) {
    Map<Node, CompletableFuture<JsonNode>> nodes = new LinkedHashMap<>();
    objectIds.forEach((element, id) ->
        nodes.put(element, session.ask("DOM.requestNode", Map.of("objectId", id))));
    for (Map.Entry<Node, CompletableFuture<JsonNode>> node : nodes.entrySet()) {
      Subject subject =
          subject(session.await(node.getValue()).path("nodeId").asInt(), node.getKey());
      subjects.put(node.getKey(), subject);
      matches.computeIfAbsent(
          subject.node, id -> session.ask("CSS.getMatchedStylesForNode", Map.of("nodeId", id)));
    }
  }

  private Subject subject(int node, Node element) {
    String pseudo = element.isPseudo() ? element.tag() : "";

    return Optional.ofNullable(PARTS.get(pseudo))
        .flatMap(name -> part(node, name))
        .map(part -> new Subject(part, ""))
        .orElse(new Subject(node, pseudo));
  }

  /** Unknown for an element that was not asked for. */
  public Cascade of(Node element, String property) {
    Subject subject = subjects.get(element);
    if (subject == null) {
      return Cascade.UNKNOWN;
    }
    boolean rightToLeft = element.value(Property.DIRECTION).equals("rtl");
    List<List<JsonNode>> levels =
        levels(session.await(requireNonNull(matches.get(subject.node))), subject.pseudo);
    List<Entry> chain = new ArrayList<>();
    Longhands.sourcesOf(property, element.isPseudo()).stream()
        .flatMap(name -> winner(levels, 0, name, rightToLeft).stream())
        .findFirst()
        .ifPresent(chain::add);
    for (int i = 0; i < chain.size() && chain.size() < LONGEST_CHAIN; i++) {
      Entry reader = chain.get(i);
      REFERENCE
          .matcher(reader.value())
          .results()
          .map(found -> requireNonNullElse(found.group(1), Property.COLOR.css()))
          .flatMap(name -> winner(levels, reader.level, name, rightToLeft).stream())
          .filter(entry -> !chain.contains(entry))
          .forEach(chain::add);
    }
    List<Cascade.Rule> rules = new ArrayList<>();
    for (List<JsonNode> level :
        levels.subList(0, Longhands.inherits(property) ? levels.size() : 1)) {
      level.stream()
          .filter(rule -> rule.has("selectorList"))
          .forEach(rule -> rules.addAll(sheets.rules(rule)));
    }
    return new Cascade(chain.stream().map(this::declaration).toList(), rules);
  }

  private Optional<Integer> part(int field, String name) {
    JsonNode tree =
        session.call("DOM.describeNode", Map.of("nodeId", field, "depth", -1, "pierce", true));
    return tree.findParents("attributes").stream()
        .flatMap(node -> node.path("shadowRoots").path(0).findParents("attributes").stream())
        .filter(node ->
            node.path("attributes").valueStream().anyMatch(value -> value.asString().equals(name)))
        .findFirst()
        .map(node ->
            session
                .call(
                    "DOM.pushNodesByBackendIdsToFrontend",
                    Map.of("backendNodeIds", List.of(node.path("backendNodeId"))))
                .path("nodeIds")
                .path(0)
                .asInt());
  }

  /** A page that has these domains on pays for them with every stylesheet that it loads. */
  public void close() {
    session.tell("CSS.disable", Map.of());
    session.tell("DOM.disable", Map.of());
  }

  /** The element's rules, then each ancestor's; within a level, the weakest first. */
  private static List<List<JsonNode>> levels(JsonNode matched, String pseudo) {
    List<List<JsonNode>> levels = new ArrayList<>();
    if (!pseudo.isEmpty()) {
      List<JsonNode> own = new ArrayList<>();
      for (JsonNode group : matched.path("pseudoElements")) {
        if (pseudo.endsWith(":" + group.path("pseudoType").asString())) {
          group.path("matches").forEach(match -> own.add(match.path("rule")));
        }
      }
      levels.add(own);
    }
    Stream.concat(Stream.of(matched), matched.path("inherited").valueStream())
        .forEach(element -> {
          List<JsonNode> rules = new ArrayList<>();
          element.path("matchedCSSRules").forEach(match -> rules.add(match.path("rule")));
          if (element.has("inlineStyle")) {
            rules.add(
                JsonNodeFactory.instance.objectNode().set("style", element.path("inlineStyle")));
          }
          levels.add(rules);
        });
    return levels;
  }

  private Optional<Entry> winner(
      List<List<JsonNode>> levels, int from, String property, boolean rightToLeft) {
    for (int level = from; level < levels.size(); level++) {
      Entry best = null;
      for (JsonNode rule : levels.get(level)) {
        boolean builtIn = rule.path("origin").asString().equals("user-agent");
        for (JsonNode declaration : rule.path("style").path("cssProperties")) {
          // Declarations with no range are the browser's own expansions of shorthands.
          boolean written =
              (builtIn || declaration.has("range"))
                  && declaration.path("parsedOk").asBoolean(true)
                  && !declaration.path("disabled").asBoolean();
          boolean outranked =
              best != null
                  && best.declaration.path("important").asBoolean()
                  && !declaration.path("important").asBoolean();
          if (written && !outranked && sets(declaration, property, rightToLeft)) {
            best = new Entry(declaration, rule.path("style"), rule, level);
          }
        }
      }
      if (best != null && !best.value().equals("inherit")) {
        return best.declaration.has("range") ? Optional.of(best) : Optional.empty();
      }
      if (best == null && !Longhands.inherits(property)) {
        break;
      }
    }
    return Optional.empty();
  }

  /** The browser does not expand a shorthand that holds a variable. */
  private boolean sets(JsonNode declaration, String property, boolean rightToLeft) {
    String name = declaration.path("name").asString();
    if (Longhands.is(name, property, rightToLeft)) {
      return true;
    }
    boolean unexpanded =
        !name.startsWith("--")
            && !property.startsWith("--")
            && declaration.path("value").asString().contains("var(");
    List<String> names =
        unexpanded
            ? longhands.apply(name)
            : declaration.path("longhandProperties").findValuesAsString("name");
    return names.stream().anyMatch(longhand -> Longhands.is(longhand, property, rightToLeft));
  }

  private Cascade.Declaration declaration(Entry entry) {
    JsonNode range = entry.declaration.path("range");
    String sheet = entry.style.path("styleSheetId").asString();
    String name = entry.declaration.path("name").asString();
    String selector = entry.rule.path("selectorList").path("text").asString();
    String id =
        sheets.nameOf(sheet)
            + ":"
            + range.path("startLine").asInt()
            + ":"
            + range.path("startColumn").asInt()
            + ":"
            + selector
            + ":"
            + name;
    return new Cascade.Declaration(
        id,
        name,
        entry.value(),
        selector,
        sheets.places(sheet, range, name, entry.value(), selector));
  }
}
