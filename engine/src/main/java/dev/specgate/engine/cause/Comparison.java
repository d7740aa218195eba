package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Compares two measurements of a page. Only what is painted can differ: a value counts when it
 * shows by itself, or when it explains why something painted lies elsewhere.
 */
public final class Comparison {
  private Comparison() {}

  /** In document order. Empty when nobody could tell the two apart. */
  public static List<Cause> causes(Node want, Node got, Profile profile) {
    if (identical(want, got)) {
      return List.of();
    }
    Scene scene = new Scene(want, got, profile);
    TextChanges text = new TextChanges(scene);
    StyleChanges styles = new StyleChanges(scene);
    for (Link link : scene.links) {
      text.examine(link);
      styles.examine(link);
    }
    new Presence(scene, styles, true).examine();
    new Presence(scene, styles, false).examine();
    new Ordering(scene).examine();
    new Redrawing(scene).excuse();
    new Neighbours(scene).excuse();
    new Movement(scene).attribute();
    return Shorthands.fold(
        scene.suspects.stream()
            .sorted(Comparator.comparingInt(suspect -> suspect.link.index))
            .flatMap(suspect -> suspect.cause().stream())
            .toList());
  }

  /** True when nothing can show. Either tree may lack the values that only place things. */
  public static boolean identical(Node want, Node got) {
    List<Node> wants = want.children();
    List<Node> gots = got.children();
    boolean same =
        wants.size() == gots.size()
            && want.box().distance(got.box()) < 1e-6
            && Objects.equals(want.text(), got.text())
            && paintsWithin(want, got)
            && paintsWithin(got, want);
    for (int i = 0; same && i < wants.size(); i++) {
      same = identical(wants.get(i), gots.get(i));
    }
    return same;
  }

  private static boolean paintsWithin(Node one, Node other) {
    for (Map.Entry<Property, String> value : one.style().entrySet()) {
      if (!value.getKey().onlyPlaces()
          && !value.getValue().equals(other.style().get(value.getKey()))) {
        return false;
      }
    }
    return true;
  }
}
