package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds a family that the CSS names but that nothing provides. The browser does not say that it
 * fell back, but the words come out wider or narrower than Figma's.
 */
record Fallbacks(Differences differences) {
  static final String FALLBACK = "a fallback font";

  /** Two releases of one font differ by less than this share. */
  private static final double OTHER_FONT = 0.04;

  /** On fewer pixels of text, Figma's rounding could make up that share. */
  private static final double ENOUGH = 150;

  void find(List<Pair> pairs) {
    pairs.stream()
        .filter(this::isWitness)
        .collect(
            Collectors.groupingBy(
                pair -> Typography.family(pair.got().outer()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .forEach(this::judge);
  }

  /** One line, as wide as its words, with no web font and nothing else wrong with its type. */
  private boolean isWitness(Pair pair) {
    Node run = pair.got().outer();
    return pair.isText()
        && run.value(Property.FONT_FACE).startsWith("system")
        && run.value(Property.LINES).isEmpty()
        && !Typography.family(run).equals(Typography.SYSTEM)
        && pair.want().subject().value(Property.WIDTH).equals(Design.HUG)
        && pair.want().text().strip().equals(pair.got().text().strip())
        && !differences.blames(
            List.of(run.element(), Typography.subject(pair, run, Property.FONT_SIZE)),
            property -> property.matches("font-.*|letter-spacing"));
  }

  private void judge(List<Pair> texts) {
    double want = texts.stream().mapToDouble(pair -> pair.want().box().width()).sum();
    double got = texts.stream().mapToDouble(pair -> pair.got().box().width()).sum();
    if (want < ENOUGH || Math.abs(got - want) <= OTHER_FONT * want) {
      return;
    }
    Node layer = texts.getFirst().want().outer();
    Set<Node> others =
        texts.stream().skip(1).map(pair -> pair.got().subject()).collect(Collectors.toSet());
    differences.add(
        new Cause(
            layer,
            texts.getFirst().got().subject(),
            Property.FONT_FAMILY.css(),
            layer.value(Property.FONT_FAMILY),
            FALLBACK,
            null,
            Severity.HIGH,
            others,
            "No @font-face provides this family, and the words do not have its widths."));
  }
}
