package dev.specgate.engine.supplied;

import dev.specgate.engine.Fault;
import dev.specgate.engine.blame.Findings;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.verify.DesignComparison;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.store.Spelling;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Joins supplied elements with their layers, and has them compared as a page would be. */
public final class SuppliedComparison {
  private final Design design;
  private final Profile profile;
  private final Map<Node, Measured> matched = new LinkedHashMap<>();
  private final List<Cause> unmatched = new ArrayList<>();
  private final Set<String> unread = new TreeSet<>();

  private SuppliedComparison(Design design, Profile profile) {
    this.design = design;
    this.profile = profile;
  }

  public static Verdict of(Target target, Design design, Brief brief, Measurements measurements) {
    SuppliedComparison comparison =
        new SuppliedComparison(design, brief.profile().with(measurements.tolerances()));
    comparison.join(measurements.elements(), brief.map());
    return comparison.verdict(target);
  }

  private void join(List<Element> elements, Map<String, String> map) {
    Map<String, Node> layers = new HashMap<>();
    layers().forEach(layer -> layers.put(Design.id(layer), layer));
    for (Element element : elements) {
      Node layer = layers.get(map.getOrDefault(element.key(), element.key().replace('-', ':')));
      Measured measured = new Measured(element, Styles.of(element, unread));
      if (layer == null) {
        unmatched.add(stray(element));
      } else if (matched.putIfAbsent(layer, measured) != null) {
        throw Fault.input(
            "Two elements stand for layer %s, the second as \"%s\". Give each layer one."
                .formatted(Design.id(layer), element.key()));
      }
    }
    if (matched.isEmpty()) {
      String first = Names.shorten(elements.getFirst().key(), 80);
      throw Fault.input(
          "No element leads to a layer of frame %s. A \"key\" is a layer's id or a key of the viewport's map, and \"%s\" is neither. %s"
              .formatted(
                  design.frame(), first, map.isEmpty() ? "" : Spelling.suggest(first, map.keySet()))
              .strip());
    }
  }

  private Verdict verdict(Target target) {
    Twins twins = new Twins(design, matched);
    Map<String, String> keys = new LinkedHashMap<>();
    matched.forEach((layer, measured) -> keys.put(measured.element().key(), Design.id(layer)));
    DesignComparison comparison =
        DesignComparison.of(twins.design(), twins.page(), new Brief(keys, List.of(), profile));
    List<Cause> causes = new ArrayList<>(comparison.causes());
    causes.addAll(declared(twins, causes));
    causes.addAll(unmatched);
    // One by one: with no stylesheet to ask, equal values do not prove one cause.
    List<Finding> findings =
        causes.stream()
            .sorted(Comparator.comparing(Cause::severity))
            .limit(Verdict.MOST)
            .flatMap(cause -> Findings.of(Finding.Kind.VERIFY, List.of(cause)).stream())
            .map(SuppliedComparison::byKey)
            .toList();
    return new Verdict(
        ScreenResult.of(target, findings).noting(List.of(), notices(comparison)),
        matched.size(),
        unmatched.size(),
        causes.size() > Verdict.MOST);
  }

  private List<Cause> declared(Twins twins, List<Cause> seen) {
    Set<List<Object>> known = new HashSet<>();
    seen.forEach(cause -> known.add(List.of(cause.node(), Shorthands.family(cause.property()))));
    return Shorthands.fold(
        matched.entrySet().stream()
            .filter(entry -> !matched.keySet().containsAll(entry.getKey().children()))
            .map(e -> new Declared(e.getKey(), e.getValue(), twins.element(e.getKey()), profile))
            .flatMap(declared -> declared.causes().stream())
            .filter(c -> !known.contains(List.of(c.node(), Shorthands.family(c.property()))))
            .toList());
  }

  private List<String> notices(DesignComparison comparison) {
    List<String> notices = new ArrayList<>(comparison.notices());
    // The last one counts the layers of the design as it was cut down.
    notices.set(
        notices.size() - 1,
        "Only what was supplied is compared: %d of the frame's %d layers."
            .formatted(matched.size(), layers().count()));
    if (!unread.isEmpty()) {
      notices.add("Styles not compared: " + Names.shorten(String.join(", ", unread), 200) + ".");
    }
    return notices;
  }

  private Stream<Node> layers() {
    return design.root().flatten().stream().filter(node -> !node.isText());
  }

  private static Cause stray(Element element) {
    Identity identity = new Identity("div", element.key(), null, null, null, null, null);
    Node node = new Node(null, identity, element.box().box(), Map.of(), null);
    return new Cause(
        null,
        node,
        "mapping",
        "a layer of the frame",
        "no such layer",
        null,
        Severity.LOW,
        Set.of(),
        null);
  }

  /** The tags of the page are made up, so there is no selector to give. */
  private static Finding byKey(Finding f) {
    return new Finding(
        f.id(),
        f.kind(),
        f.severity(),
        f.key(),
        "",
        f.property(),
        f.want(),
        f.got(),
        f.delta(),
        f.consequences(),
        null,
        null,
        f.note(),
        f.wantBox(),
        f.gotBox(),
        null);
  }
}
