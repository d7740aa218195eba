package dev.specgate.engine.design.map;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.design.pair.Keys;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.Pairing;
import dev.specgate.engine.design.verify.DesignComparison;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A key map for one target, as {@code specgate map} proposes it.
 *
 * @param map what belongs under the viewport's "map"; the keys that it has already come first
 * @param pairs every significant layer whose element is known. A label has no key of its own when
 *     it sits right in an element that has one.
 * @param unsure layers with a likely element, which are left out of the map
 * @param unpaired layers with none
 */
public record Proposal(
    String screen,
    String viewport,
    int significant,
    Map<String, Entry> map,
    List<Match> pairs,
    List<Match> unsure,
    List<Match> unpaired) {
  private static final int KEY_LENGTH = 30;

  /** Without a selector, the element carries the key in {@code data-fig}. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Entry(String node, @Nullable String selector) {}

  /** A layer, and the element that stands for it. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Match(String node, String name, @Nullable String selector) {}

  public static Proposal of(Target target, Design design, Brief brief, LivePage page) {
    Node root = page.snapshot().root();
    DesignComparison comparison = DesignComparison.of(design, root, brief);
    Map<String, Entry> map = new LinkedHashMap<>();
    Set<Node> keyed = new HashSet<>();
    for (Keys.Key key : Keys.of(brief.map(), design.root(), root).resolved()) {
      map.put(
          key.name(),
          new Entry(
              Design.id(key.layer()),
              requireNonNull(target.view().map().get(key.name())).selector()));
      keyed.add(key.element());
      keyed.add(key.layer());
    }
    List<Match> pairs = new ArrayList<>();
    List<Match> unsure = new ArrayList<>();
    // Boxes first, so that a button's key names the button and not its label.
    List<Pair> found =
        comparison.pairing().pairs().stream()
            .filter(pair -> pair.want().significant)
            .sorted(
                Comparator.comparing(Pair::isText)
                    .thenComparingDouble(pair -> pair.want().box().y()))
            .toList();
    for (Pair pair : found) {
      Node layer = layer(pair.want());
      Node element = carrier(pair.got());
      (pair.sure() ? pairs : unsure).add(match(pair.want(), page.selector(pair.got().subject())));
      boolean nameable =
          !element.isPseudo()
              && (!pair.isText()
                  || element.flatten().stream().filter(Node::isText).count()
                      == pair.got().nodes.size());
      if (pair.sure()
          && pair.carrier() == null
          && nameable
          && !keyed.contains(layer)
          && keyed.add(element)) {
        add(map, target, pair.want(), layer, element, page);
      }
    }
    wrappers(map, target, comparison.pairing(), keyed, page);
    comparison.absorbed().forEach(mark -> pairs.add(match(mark, null)));
    List<Match> unpaired = comparison.missing().stream().map(mark -> match(mark, null)).toList();
    return new Proposal(
        target.screen(),
        target.viewport(),
        comparison.coverage().significant(),
        map,
        pairs,
        unsure,
        unpaired);
  }

  private static void add(
      Map<String, Entry> map, Target target, Mark mark, Node layer, Node element, LivePage page) {
    String own = element.identity().key();
    if (own != null) {
      Viewport.Mapping old = target.view().map().get(own);
      map.putIfAbsent(own, new Entry(Design.id(layer), old == null ? null : old.selector()));
      return;
    }
    String slug = label(mark).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
    String stem =
        target.screen()
            + "."
            + (Names.shorten(slug, KEY_LENGTH).replace("…", "") + "-").replaceAll("^-|-+$", "");
    String key = stem.endsWith(".") ? stem + layer.tag() : stem;
    String free = key;
    for (int twin = 2; map.containsKey(free) || target.view().map().containsKey(free); twin++) {
      free = key + "-" + twin;
    }
    map.put(free, new Entry(Design.id(layer), selector(element, page)));
  }

  /** The shortest selector, such as "a", would not outlive the next link or wrapper on the page. */
  private static String selector(Node element, LivePage page) {
    String named = Names.selector(element);
    return page.select(named).equals(List.of(element)) ? named : page.selector(element);
  }

  /** A key in the markup must be in the map. On an unpainted wrapper it gets the likest frame. */
  private static void wrappers(
      Map<String, Entry> map, Target target, Pairing pairing, Set<Node> keyed, LivePage page) {
    for (Node element : page.snapshot().root().flatten()) {
      if (element.identity().key() == null || keyed.contains(element)) {
        continue;
      }
      pairing.pairs().stream()
          .filter(pair -> Lineage.of(pair.got().subject()).contains(element))
          .map(pair -> pair.want().subject())
          .reduce(Lineage::common)
          .map(inner ->
              Collections.min(
                  Lineage.of(inner),
                  Comparator.comparingDouble(layer -> Pair.misfit(layer.box(), element.box()))))
          .ifPresent(
              layer -> add(map, target, pairing.design().all().getFirst(), layer, element, page));
    }
  }

  private static Node layer(Mark mark) {
    return mark.isPicture() ? mark.outer().element() : mark.subject();
  }

  /** Of the elements that share the box, one with a key, or else the one that paints. */
  private static Node carrier(Mark mark) {
    return mark.nodes.stream()
        .filter(node -> node.identity().key() != null)
        .findFirst()
        .orElse(mark.subject());
  }

  private static Match match(Mark mark, @Nullable String selector) {
    return new Match(Design.id(layer(mark)), Names.shorten(label(mark), 60), selector);
  }

  private static String label(Mark mark) {
    return Wording.oneLine(mark.isText() ? mark.text() : Design.name(layer(mark)));
  }
}
