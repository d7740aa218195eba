package dev.specgate.engine.cause;

import dev.specgate.engine.paint.PaintChanges;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Compares two measurements of a page. Only what is painted can differ: a value counts when it
 * shows by itself, or when it explains why something painted lies elsewhere. The picture then makes
 * sure: it clears what changed no pixel, and reports changed pixels that nothing explains.
 */
public final class Comparison {
  /** The cost of allowing for a tolerated move grows with its square. */
  private static final int MAX_SLACK = 16;

  private Comparison() {}

  /** Of two trees alone, on a screen as large as the page. */
  public static List<Cause> causes(Node want, Node got, Profile profile) {
    return identical(want, got)
        ? List.of()
        : causes(Rendering.of(want), Rendering.of(got), got.box(), profile);
  }

  /** In document order. Empty when nobody could tell the two apart. */
  public static List<Cause> causes(Rendering want, Rendering got, Box viewport, Profile profile) {
    Scene scene = new Scene(want, got, viewport, profile);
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
    new ScrollChanges(scene).examine();
    ScriptErrors.examine(scene);
    if (!want.views().isEmpty() && !got.views().isEmpty()) {
      PaintChanges pixels = paintChanges(scene, want, got);
      Details.examine(scene);
      Footprints footprints = new Footprints(scene);
      new Clearing(scene, footprints, pixels).clear();
      new UnexplainedPaint(scene, footprints, got.leftOut()).report(pixels);
    }
    return Shorthands.fold(
        scene.suspects.stream()
            .sorted(Comparator.comparingInt(suspect -> suspect.link.index))
            .flatMap(suspect -> suspect.cause().stream())
            .toList());
  }

  private static PaintChanges paintChanges(Scene scene, Rendering want, Rendering got) {
    double tolerated =
        Stream.of(Scale.LENGTH, Scale.BORDER_WIDTH, Scale.RADIUS, Scale.FONT_SIZE)
            .mapToDouble(scale -> scene.profile.row(scale).drop())
            .max()
            .orElse(0);
    return PaintChanges.between(
        want.views(),
        got.views(),
        node -> node == want.root() ? got.root() : scene.matching.partner(node),
        node -> scene.linkAround(node).pixelShift(),
        Math.clamp((long) Math.ceil(tolerated), 1, MAX_SLACK));
  }

  /** True when no measured value can show. Either tree may lack the values that a glance skips. */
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
          && value.getKey() != Property.DETAILS
          && !value.getValue().equals(other.style().get(value.getKey()))) {
        return false;
      }
    }
    return true;
  }
}
