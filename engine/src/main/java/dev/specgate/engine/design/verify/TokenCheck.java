package dev.specgate.engine.design.verify;

import dev.specgate.engine.blame.Lines;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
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

  /** A bound property, and the node where the page's value of it is declared. */
  private record Question(Node layer, Node element, Property property, Node source) {
    Object look() {
      return Arrays.asList(
          source.tag(), source.identity().classes(), property, source.value(property));
    }
  }

  private final Design design;
  private final Differences differences;
  private final LivePage page;

  TokenCheck(Design design, Differences differences, LivePage page) {
    this.design = design;
    this.differences = differences;
    this.page = page;
  }

  /** A notice, if not everything could be asked. */
  Optional<String> run(List<Pair> pairs) {
    List<List<Question>> byPair =
        pairs.stream().filter(pair -> !pair.hasPicture()).map(this::questions).toList();
    Map<Object, Question> unlike = new LinkedHashMap<>();
    byPair.forEach(own -> own.forEach(question -> unlike.putIfAbsent(question.look(), question)));
    List<Question> asked = unlike.values().stream().limit(MAX_QUESTIONS).toList();
    page.anticipate(asked.stream().map(Question::source).toList());
    Map<Object, String> literals = new HashMap<>();
    for (Question question : asked) {
      literal(question).ifPresent(id -> literals.put(question.look(), id));
    }
    for (List<Question> own : byPair) {
      Set<String> named = new HashSet<>();
      for (Question question : own) {
        String literal = literals.get(question.look());
        if (literal != null && named.add(literal)) {
          differences.differ(
              question.layer,
              question.element,
              name(question.property),
              "a variable, as in Figma",
              question.element.value(question.property),
              Severity.LOW);
        }
      }
    }
    return unlike.size() > asked.size()
        ? Optional.of("The token check stopped after " + MAX_QUESTIONS + " declarations.")
        : Optional.empty();
  }

  private List<Question> questions(Pair pair) {
    List<Question> questions = new ArrayList<>();
    Node element = pair.isText() ? pair.got().outer().element() : pair.got().subject();
    for (Node layer : pair.want().nodes.stream().map(Node::element).distinct().toList()) {
      for (Property property : design.layer(layer).bound()) {
        boolean set =
            property.inherited()
                || (layer.style().containsKey(property)
                    && !element.value(property).equals(property.initial()));
        if (set && !differences.blames(List.of(element), property.css()::equals)) {
          // An inherited value is declared, or left to the browser, where it starts.
          Lineage.of(element).stream()
              .filter(at -> at.style().containsKey(property))
              .findFirst()
              .ifPresent(source -> questions.add(new Question(layer, element, property, source)));
        }
      }
    }
    return questions;
  }

  /** One side or corner stands for the whole border. */
  private static String name(Property property) {
    return property.css().startsWith("border") ? Shorthands.family(property.css()) : property.css();
  }

  /** The id of the declaration that spells the value out, if one does. */
  private Optional<String> literal(Question question) {
    return page.cascade(question.source, question.property.css()).chain().stream()
        .findFirst()
        .filter(TokenCheck::spellsOut)
        .map(Cascade.Declaration::id);
  }

  private static boolean spellsOut(Cascade.Declaration declaration) {
    return !declaration.value().matches("(?s).*var\\(.*|inherit|currentcolor")
        && !UTILITY.matcher(declaration.selector()).matches()
        && declaration.places().stream()
            .map(Lines::at)
            .noneMatch(line ->
                line.length() < 500
                    && BUILD_TIME
                        .matcher(line.replaceFirst("^\\s*@(media|container|supports|layer)", ""))
                        .find());
  }
}
