package dev.specgate.engine.lint;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.LintSettings.Scope;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The elements of a page that lint looks at, and their places in components. */
final class Survey {
  private static final Pattern CLIPPED_AWAY = Pattern.compile("rect\\(([01]px,? ?){4}\\)");

  private final Node root;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Place> places = new HashMap<>();

  /** With no page to run selectors on, nothing is ignored and nothing is a component. */
  static Survey of(Node root) {
    return new Survey(root, LintSettings.NONE, selector -> List.of());
  }

  static Survey of(LivePage page, LintSettings settings) {
    return new Survey(page.snapshot().root(), settings, page::select);
  }

  private Survey(Node root, LintSettings settings, Function<String, List<Node>> select) {
    this.root = root;
    Set<Node> ignored = new HashSet<>();
    settings.ignore().forEach(selector -> ignored.addAll(select.apply(selector)));
    collect(root, ignored);
    settings.scopes().forEach((name, scope) -> placeRoots(name, scope, select));
    Map<Node, Place> roots = Map.copyOf(places);
    settings.scopes().forEach((name, scope) -> placeParts(name, scope, roots, select));
  }

  Node root() {
    return root;
  }

  /** In document order, text included. */
  List<Node> nodes() {
    return nodes;
  }

  List<Sample> samples() {
    List<Sample> samples = new ArrayList<>();
    nodes.forEach(node -> samples.addAll(Sampler.of(node, places.containsKey(node))));
    return samples;
  }

  /** Text that inherits from a part belongs to it; other unnamed descendants belong to none. */
  @Nullable Place place(Sample sample) {
    if (places.isEmpty()) {
      return null;
    }
    Node origin = sample.origin();
    for (Node at = sample.node(); at != null; at = at.equals(origin) ? null : at.parent()) {
      Place place = places.get(at);
      if (place != null) {
        return place;
      }
    }
    return null;
  }

  private void collect(Node node, Set<Node> ignored) {
    if (ignored.contains(node) || isHidden(node)) {
      return;
    }
    nodes.add(node);
    // What a drawing is made of is artwork.
    if (!node.tag().equals("svg")) {
      node.children().forEach(child -> collect(child, ignored));
    }
  }

  /** Faded out, folded away, or kept for screen readers. */
  private static boolean isHidden(Node node) {
    Box box = node.box();
    return node.value(Property.OPACITY).equals("0")
        || CLIPPED_AWAY.matcher(node.value(Property.CLIP_RECT)).matches()
        || (box.width() <= 1 && !node.value(Property.OVERFLOW_X).equals("visible"))
        || (box.height() <= 1
            && !node.children().isEmpty()
            && !node.value(Property.OVERFLOW_Y).equals("visible")
            && node.parent() != null
            && !node.tag().equals("body"));
  }

  private void placeRoots(String name, Scope scope, Function<String, List<Node>> select) {
    Map<Node, String> variants = new HashMap<>();
    Set<Node> roots = new LinkedHashSet<>(select.apply(scope.selector()));
    scope
        .variants()
        .forEach((variant, selector) -> {
          for (Node node : select.apply(selector)) {
            String other = roots.contains(node) ? variants.put(node, variant) : null;
            if (other != null) {
              throw ambiguous(node, name + "/" + other, name + "/" + variant);
            }
          }
        });
    roots.forEach(
        node -> put(node, new Place(name, scope, variants.get(node), Scope.ROOT, node, node)));
  }

  private void placeParts(
      String name, Scope scope, Map<Node, Place> roots, Function<String, List<Node>> select) {
    scope
        .parts()
        .forEach((part, selector) -> {
          for (Node node : select.apply(selector)) {
            Node at = node;
            while (at != null && !roots.containsKey(at)) {
              at = at.parent();
            }
            Place owner = at == null || at.equals(node) ? null : roots.get(at);
            if (owner != null && owner.name().equals(name)) {
              put(node, new Place(name, scope, owner.variant(), part, node, owner.instance()));
            }
          }
        });
  }

  private void put(Node node, Place place) {
    Place other = places.put(node, place);
    if (other != null) {
      throw ambiguous(node, other.label(), place.label());
    }
  }

  private static Fault ambiguous(Node node, String first, String second) {
    return Fault.input(
        Names.selector(node)
            + " is both \""
            + first
            + "\" and \""
            + second
            + "\". Narrow one of their selectors under \"lint.scopes\".");
  }
}
