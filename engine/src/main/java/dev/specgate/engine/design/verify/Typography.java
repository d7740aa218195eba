package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.mark.Stroke;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.TextBox;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares the words and the type of paired texts, run by run. */
record Typography(Differences differences) {
  static final String SYSTEM = "system-ui";

  private static final int EXCERPT = 60;

  /** What font loaders add to a family's name: "__Inter_a1b2c3", "Inter Variable", "Inter var". */
  private static final Pattern DECORATION =
      Pattern.compile("_\\p{XDigit}{6}$|[ _-]?(variable|var|vf|webfont)$|[^\\p{L}\\p{N}]");

  /** Apple's font has no name of its own on the web. */
  private static final Pattern APPLE =
      Pattern.compile("sfpro.*|sfui.*|applesystem|blinkmacsystemfont|systemui|uisansserif");

  void compare(Pair pair) {
    words(pair);
    bullets(pair);
    List<Node> want = pair.want().nodes;
    if (!pair.sameWords()) {
      run(pair, longest(want), longest(pair.got().nodes));
      return;
    }
    List<Node> wanted = byCharacter(want);
    List<Node> found = byCharacter(pair.got().nodes);
    for (int i = 0; i < Math.min(wanted.size(), found.size()); i++) {
      if (i == 0 || wanted.get(i) != wanted.get(i - 1) || found.get(i) != found.get(i - 1)) {
        run(pair, wanted.get(i), found.get(i));
      }
    }
  }

  /** Real data stands where the design has a placeholder, so other words only inform. */
  private void words(Pair pair) {
    String want = pair.want().text();
    String got = pair.got().text();
    Node layer = pair.want().outer();
    Node run = pair.got().outer();
    String wantCase = layer.value(Property.TEXT_TRANSFORM);
    String gotCase = run.value(Property.TEXT_TRANSFORM);
    boolean otherCase = pair.sameWords() && !capitals(want).equals(capitals(got));
    if (otherCase && !wantCase.equals(gotCase)) {
      differences.differ(
          layer,
          subject(pair, run, Property.TEXT_TRANSFORM),
          Property.TEXT_TRANSFORM.css(),
          wantCase,
          gotCase,
          Severity.MEDIUM);
    } else if ((otherCase || !pair.sameWords()) && !Node.MASKED.equals(run.text())) {
      differences.differ(
          layer,
          requireNonNullElse(pair.carrier(), pair.got().subject()),
          "text",
          excerpt(want),
          excerpt(got),
          Severity.LOW);
    }
  }

  private void bullets(Pair pair) {
    TextBox.lostMarker(pair)
        .ifPresent(item ->
            differences.differ(
                pair.want().subject(),
                item,
                Property.LIST_STYLE_TYPE.css(),
                "a marker",
                "none",
                Severity.MEDIUM));
  }

  private void run(Pair pair, Node want, Node got) {
    if (!family(want).equals(family(got))) {
      keyword(pair, want, got, Property.FONT_FAMILY, Severity.HIGH);
    }
    boolean resized = number(pair, want, got, Property.FONT_SIZE);
    number(pair, want, got, Property.FONT_WEIGHT);
    if (!resized || !scalesWithSize(want, got, Property.LETTER_SPACING)) {
      number(pair, want, got, Property.LETTER_SPACING);
    }
    if (want.value(Property.FONT_STYLE).equals("normal")
        != got.value(Property.FONT_STYLE).equals("normal")) {
      keyword(pair, want, got, Property.FONT_STYLE, Severity.HIGH);
    }
    if (want.value(Property.TEXT_SHADOW).equals("none")
        != got.value(Property.TEXT_SHADOW).equals("none")) {
      keyword(pair, want, got, Property.TEXT_SHADOW, Severity.MEDIUM);
    }
    decoration(want, got);
    String fill = got.value(Property.WEBKIT_TEXT_FILL_COLOR);
    Property colour =
        fill.equals("currentcolor") ? Property.COLOR : Property.WEBKIT_TEXT_FILL_COLOR;
    new Inks(differences)
        .compare(
            new Inks.Ink(want, want.value(Property.COLOR), false),
            new Inks.Ink(got, got.value(colour), false),
            subject(pair, got, colour),
            colour);
  }

  /** A line drawn by any ancestor shows on the text, and a link's underline may be a border. */
  private void decoration(Node want, Node got) {
    Property line = Property.TEXT_DECORATION_LINE;
    Node drawer =
        Lineage.of(got).stream()
            .filter(at -> !at.value(line).equals("none"))
            .findFirst()
            .orElse(got.element());
    boolean bordered =
        want.value(line).equals("underline") && Stroke.of(got.element(), Side.BOTTOM).isPresent();
    if (!want.value(line).equals(drawer.value(line)) && !bordered) {
      differences.differ(
          want, drawer, line.css(), want.value(line), drawer.value(line), Severity.MEDIUM);
    }
  }

  /** Whether both give the value as the same share of their font size. */
  static boolean scalesWithSize(Node want, Node got, Property property) {
    double wanted = Paint.length(want, property) / Paint.length(want, Property.FONT_SIZE);
    return Math.abs(wanted - Paint.length(got, property) / Paint.length(got, Property.FONT_SIZE))
        < 0.005;
  }

  /** The keyed element where it has the run's value, since that is the one the reader knows. */
  static Node subject(Pair pair, Node run, Property property) {
    Node carrier = pair.carrier();
    return carrier != null
            && pair.got().nodes.size() == 1
            && carrier.value(property).equals(run.value(property))
        ? carrier
        : run.element();
  }

  private boolean number(Pair pair, Node want, Node got, Property property) {
    return differences.measure(
        want,
        subject(pair, got, property),
        property,
        property.scale(),
        Paint.length(want, property),
        Paint.length(got, property));
  }

  private void keyword(Pair pair, Node want, Node got, Property property, Severity severity) {
    differences.differ(
        want,
        subject(pair, got, property),
        property.css(),
        want.value(property),
        got.value(property),
        severity);
  }

  static String family(Node run) {
    String first = run.value(Property.FONT_FAMILY).replaceFirst(",.*", "").replaceAll("[\"']", "");
    String name = DECORATION.matcher(first.strip().toLowerCase(Locale.ROOT)).replaceAll("");
    return APPLE.matcher(name).matches() ? SYSTEM : name;
  }

  private static List<Node> byCharacter(List<Node> runs) {
    return runs.stream()
        .flatMap(
            run -> Collections.nCopies(Wording.folded(Wording.shown(run)).length(), run).stream())
        .toList();
  }

  private static Node longest(List<Node> runs) {
    return Collections.max(runs, Comparator.comparingInt(run -> Wording.shown(run).length()));
  }

  private static String capitals(String text) {
    return text.replaceAll("\\P{Lu}", "");
  }

  private static String excerpt(String text) {
    return Names.shorten(Wording.oneLine(text), EXCERPT);
  }
}
