package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows layout backwards, on one axis, from a box that moved or resized to a suspect. */
final class Explanation {
  private final Scene scene;
  private final Disturbance disturbance;
  private final Axis axis;
  private final Predicate<Suspect> eligible;

  /** For each link, the suspect on or below it that its surroundings can feel. */
  private final @Nullable Suspect[] rising;

  /** For each link, the nearest such suspect among the siblings before it, and after it. */
  private final @Nullable Suspect[] earlier;

  private final @Nullable Suspect[] later;
  private final @Nullable Suspect[] moved;
  private final @Nullable Suspect[] sized;

  Explanation(Scene scene, Disturbance disturbance, Axis axis, Predicate<Suspect> eligible) {
    this.scene = scene;
    this.disturbance = disturbance;
    this.axis = axis;
    this.eligible = eligible;
    int count = scene.links.size();
    rising = new Suspect[count];
    earlier = new Suspect[count];
    later = new Suspect[count];
    moved = new Suspect[count];
    sized = new Suspect[count];
    for (int i = count - 1; i >= 0; i--) {
      rise(scene.links.get(i));
    }
    scene.links.forEach(this::explain);
  }

  @Nullable Suspect whyMoved(Link link) {
    return moved[link.index];
  }

  @Nullable Suspect whySized(Link link) {
    return sized[link.index];
  }

  private void rise(Link link) {
    Suspect last = null;
    Suspect inner = null;
    for (Link child : link.children) {
      last = either(pick(child.before, true), last);
      earlier[child.index] = last;
      last = either(rising[child.index], last);
      inner = stronger(inner, last);
    }
    last = pick(link.atEnd, true);
    inner = stronger(inner, last);
    for (int i = link.children.size() - 1; i >= 0; i--) {
      Link child = link.children.get(i);
      later[child.index] = last;
      last = either(rising[child.index], either(pick(child.before, true), last));
    }
    Suspect own = pick(link.suspects, true);
    boolean felt =
        resized(link)
            || link.parent == null
            || isPorous(link)
            || (inner != null && !Disturbance.actsInside(inner) && escapes(link));
    boolean ownFelt =
        own != null && (!Disturbance.actsInside(own) || felt || disturbance.changed(link, axis));
    rising[link.index] = stronger(ownFelt ? own : null, felt ? inner : null);
  }

  private void explain(Link link) {
    Link parent = link.parent;
    int at = link.index;
    if (parent == null) {
      // Content that overflows a body of fixed height still makes the page longer.
      sized[at] = first(rising[at], any(), rewording());
      return;
    }
    Suspect placing = pick(link.suspects, false);
    Suspect container = pick(parent.suspects, true);
    Suspect room = resized(parent) ? sized[parent.index] : null;
    Suspect far = fromAfar(link);
    sized[at] = first(rising[at], container, room, earlier[at], later[at], far);
    moved[at] =
        scene.exceeds(link.ownShift(axis))
            ? first(placing, earlier[at], container, rising[at], later[at], room, far)
            : moved[parent.index];
  }

  /** For boxes that are laid out by more than their parent and siblings. */
  private @Nullable Suspect fromAfar(Link link) {
    String position = link.got.value(Property.POSITION);
    boolean loose = !position.equals("static") && !position.equals("relative");
    boolean inLine = link.got.isText() || link.got.value(Property.DISPLAY).startsWith("inline");
    if (!disturbance.changed(link, axis)) {
      return null;
    }
    for (Link up = link.parent; up != null; up = up.parent) {
      Suspect own = pick(up.suspects, true);
      boolean reaches = loose || isPorous(up) || (up == link.parent && (inLine || isPorous(link)));
      Suspect near =
          first(
              own,
              earlier[up.index],
              later[up.index],
              resized(up) ? sized[up.index] : null,
              moved[up.index]);
      if (own != null && own.is(Property.Shows.TRANSFORM)) {
        return own;
      }
      if (reaches && near != null) {
        return near;
      }
    }
    return loose ? any() : null;
  }

  /** Rows, cells and inline boxes share their layout with their neighbours' content. */
  private static boolean isPorous(Link link) {
    String display = link.got.value(Property.DISPLAY);
    return display.startsWith("table-")
        || display.equals("contents")
        || display.equals("inline")
        || link.got.value(Property.GRID_TEMPLATE_COLUMNS).startsWith("subgrid");
  }

  /** Margins collapse through a parent, and floats hang out of it. */
  private boolean escapes(Link link) {
    return disturbance.changed(link, axis)
        || disturbance.changed(link.sibling(1), axis)
        || link.sibling(-1) == null
        || link.sibling(1) == null;
  }

  private boolean resized(Link link) {
    return disturbance.resized(link, Axis.X) || disturbance.resized(link, Axis.Y);
  }

  private @Nullable Suspect any() {
    return scene.suspects.stream()
        .filter(suspect -> eligible.test(suspect) && !suspect.isWording())
        .findFirst()
        .orElse(null);
  }

  private @Nullable Suspect rewording() {
    return scene.suspects.stream()
        .filter(suspect -> eligible.test(suspect) && disturbance.resized(suspect.link, axis))
        .findFirst()
        .orElse(null);
  }

  private @Nullable Suspect pick(List<Suspect> suspects, boolean inside) {
    Suspect best = null;
    for (Suspect suspect : suspects) {
      if (eligible.test(suspect) && (inside || !Disturbance.actsInside(suspect))) {
        best = stronger(best, suspect);
      }
    }
    return best;
  }

  /** The first, unless it is only changed words or a bare wrapper and the second is more. */
  private static @Nullable Suspect stronger(@Nullable Suspect one, @Nullable Suspect other) {
    return one == null || (other != null && isWeak(one) && !isWeak(other)) ? other : one;
  }

  private static boolean isWeak(Suspect suspect) {
    return suspect.isWording() || suspect.wraps;
  }

  private static @Nullable Suspect either(@Nullable Suspect one, @Nullable Suspect other) {
    return one == null ? other : one;
  }

  private static @Nullable Suspect first(@Nullable Suspect... suspects) {
    for (Suspect suspect : suspects) {
      if (suspect != null) {
        return suspect;
      }
    }
    return null;
  }
}
