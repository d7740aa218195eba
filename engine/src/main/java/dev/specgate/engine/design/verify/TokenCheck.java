package dev.specgate.engine.design.verify;

import dev.specgate.engine.blame.Lines;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds values that the design takes from a variable and the page's CSS spells out. */
final class TokenCheck {
  /** Each question costs the browser milliseconds; look-alikes share an answer. */
  private static final int MAX_QUESTIONS = 300;

  /** Sass, Less, Tailwind and template literals resolve their tokens before the browser looks. */
  private static final Pattern BUILD_TIME = Pattern.compile("[$@][\\w{]|theme\\(");

  private static final Pattern UTILITY =
      Pattern.compile(
          "\\.(\\S*\\\\:)?-?(bg|text|border|rounded|p[xytrbl]?|gap|font|leading|tracking|opacity)-[^\\s\\[]+");

  private final Design design;
  private final Differences differences;
  private final LivePage page;
  private final Map<Object, Optional<String>> answers = new HashMap<>();
  private boolean cut;

  TokenCheck(Design design, Differences differences, LivePage page) {
    this.design = design;
    this.differences = differences;
    this.page = page;
  }

  /** A notice, if not everything could be asked. */
  Optional<String> run(List<Pair> pairs) {
    for (Pair pair : pairs) {
      if (pair.hasPicture()) {
        continue;
      }
      Node element = pair.isText() ? pair.got().outer().element() : pair.got().subject();
      Set<String> named = new HashSet<>();
      for (Node layer : pair.want().nodes.stream().map(Node::element).distinct().toList()) {
        for (Property property : design.layer(layer).bound()) {
          String value = element.value(property);
          boolean set =
              property.inherited()
                  || (layer.style().containsKey(property) && !value.equals(property.initial()));
          if (set
              && !differences.blames(List.of(element), property.css()::equals)
              && literal(element, property).filter(named::add).isPresent()) {
            differences.add(
                new Cause(
                    layer,
                    element,
                    name(property),
                    "a variable, as in Figma",
                    value,
                    null,
                    Severity.LOW,
                    Set.of(),
                    null));
          }
        }
      }
    }
    return cut
        ? Optional.of("The token check stopped after " + MAX_QUESTIONS + " declarations.")
        : Optional.empty();
  }

  /** One side or corner stands for the whole border. */
  private static String name(Property property) {
    return property.css().startsWith("border") ? Shorthands.family(property.css()) : property.css();
  }

  /** The id of the declaration that spells the value out, if one does. */
  private Optional<String> literal(Node element, Property property) {
    // An inherited value is declared, or left to the browser, where it starts.
    Node source =
        Lineage.of(element).stream()
            .filter(at -> at.style().containsKey(property))
            .findFirst()
            .orElse(null);
    if (source == null) {
      return Optional.empty();
    }
    Object look =
        Arrays.asList(source.tag(), source.identity().classes(), property, source.value(property));
    if (!answers.containsKey(look) && answers.size() == MAX_QUESTIONS) {
      cut = true;
      return Optional.empty();
    }
    return answers.computeIfAbsent(
        look,
        unused ->
            page.cascade(source, property.css()).chain().stream()
                .findFirst()
                .filter(TokenCheck::spellsOut)
                .map(Cascade.Declaration::id));
  }

  private static boolean spellsOut(Cascade.Declaration declaration) {
    return !declaration.value().matches("(?s).*var\\(.*|inherit|currentcolor")
        && !UTILITY.matcher(declaration.selector()).matches()
        && declaration.places().stream()
            .map(Lines::at)
            .noneMatch(
                line ->
                    line.length() < 500
                        && BUILD_TIME
                            .matcher(
                                line.replaceFirst("^\\s*@(media|container|supports|layer)", ""))
                            .find());
  }
}
