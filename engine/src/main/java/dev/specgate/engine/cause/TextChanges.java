package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds changed words, and traces each changed inherited value to the element where it starts. */
final class TextChanges {
  private static final List<Property> INHERITED =
      Stream.of(Property.values()).filter(Property::inherited).toList();
  private static final int QUOTED = 80;

  private final Scene scene;
  private final Map<Node, Map<Property, String>> styles = new HashMap<>();

  TextChanges(Scene scene) {
    this.scene = scene;
  }

  /** Parents come before their children. */
  void examine(Link link) {
    Map<Property, String> want = inherited(link.want);
    Map<Property, String> got = inherited(link.got);
    Link parent = link.parent;
    if (parent != null
        && isShared(want, inherited(parent.want))
        && isShared(got, inherited(parent.got))) {
      for (Suspect suspect : parent.suspects) {
        if (suspect.property != null && suspect.property.inherited()) {
          link.suspects.add(suspect);
        }
      }
    } else if (!want.equals(got)) {
      for (Property property : INHERITED) {
        if (property != Property.FONT_FACE && link.differs(property)) {
          trace(link, property);
        }
      }
    }
    if (link.got.isText() && scene.paints(link)) {
      examineGlyphs(link);
    }
  }

  /** The font size that a length follows because it is given in em or rem, if any. */
  static @Nullable Suspect fontSizeBehind(Link link, Property property) {
    Link root = link;
    while (root.parent != null) {
      root = root.parent;
    }
    for (Link at : List.of(link, root)) {
      Suspect size = at.suspect(Property.FONT_SIZE);
      if (size != null && sameRatio(link, property, at, Property.FONT_SIZE)) {
        return size;
      }
    }
    return null;
  }

  private void trace(Link link, Property property) {
    Link parent = link.parent;
    Suspect origin = parent == null ? null : parent.suspect(property);
    boolean follows =
        parent != null
            && ((link.want.value(property).equals(parent.want.value(property))
                    && link.got.value(property).equals(parent.got.value(property)))
                || sameRatio(link, property, parent, property));
    if (origin != null && follows) {
      link.suspects.add(origin);
      return;
    }
    Suspect size = fontSizeBehind(link, property);
    Suspect colour = link.suspect(Property.COLOR);
    if (size != null && !link.suspects.contains(size)) {
      link.suspects.add(size);
    } else if (size == null && !(colour != null && StyleChanges.followsColour(link, property))) {
      scene.suspect(
          link,
          scene.change(property, link.want.value(property), link.got.value(property), link.got),
          property.moves());
    }
  }

  private void examineGlyphs(Link link) {
    boolean otherFace = link.differs(Property.FONT_FACE);
    boolean explained = false;
    for (Suspect suspect : link.suspects) {
      if (suspect.property != null
          && suspect.is(Property.Shows.TEXT)
          && shows(link, suspect.property)) {
        suspect.shown = true;
        suspect.leads(link.got);
        explained |=
            suspect.property.gate().equals("font") && suspect.property != Property.FONT_SIZE;
      }
    }
    boolean icon =
        link.want.style().containsKey(Property.IMAGE)
            || link.got.style().containsKey(Property.IMAGE);
    String want = requireNonNull(link.want.text());
    String got = requireNonNull(link.got.text());
    if (icon) {
      if (!explained && link.differs(Property.IMAGE)) {
        scene.suspect(
                    link,
                    scene.change(
                        Property.IMAGE,
                        link.want.value(Property.IMAGE),
                        link.got.value(Property.IMAGE)),
                    Property.Moves.BOTH)
                .shown =
            true;
      }
      return;
    }
    if (otherFace && !explained) {
      String family = link.got.value(Property.FONT_FAMILY).replaceAll(",.*", "");
      Suspect face =
          scene.suspect(
              link,
              new Suspect.Change(
                  "font-family", family, family + " (other glyphs)", Difference.OTHER),
              Property.Moves.BOTH);
      face.shown = true;
      face.note = "The name is the same, but another font answers to it.";
    }
    if (want.equals(Node.MASKED) || got.equals(Node.MASKED)) {
      scene.suspect(
                  link,
                  new Suspect.Change("text", Node.MASKED, Node.MASKED, null),
                  Property.Moves.BOTH)
              .note =
          "Masked text changed its size.";
    } else if (!link.isRecut()
        && !link.differs(Property.WEBKIT_TEXT_SECURITY)
        && !want.equals(got)
        && !asShown(link.want).equals(asShown(link.got))) {
      int same = Math.max(0, Arrays.mismatch(want.toCharArray(), got.toCharArray()) - QUOTED / 2);
      Difference reworded = new Difference(scene.profile.text(), null);
      scene.suspect(
                  link,
                  new Suspect.Change("text", quote(want, same), quote(got, same), reworded),
                  Property.Moves.BOTH)
              .shown =
          true;
    }
  }

  private static boolean shows(Link link, Property property) {
    return switch (property) {
      case FONT_FAMILY ->
          link.differs(Property.FONT_FACE) || link.got.value(Property.FONT_FACE).isEmpty();
      case TEXT_TRANSFORM -> !asShown(link.want).equals(asShown(link.got));
      case COLOR -> link.got.value(Property.WEBKIT_TEXT_FILL_COLOR).equals("currentcolor");

      default -> true;
    };
  }

  private static String asShown(Node text) {
    String words = requireNonNull(text.text());
    return switch (text.value(Property.TEXT_TRANSFORM)) {
      case "uppercase" -> words.toUpperCase(Locale.ROOT);
      case "lowercase" -> words.toLowerCase(Locale.ROOT);
      case "capitalize" ->
          Pattern.compile("(?<![\\p{L}'’])\\p{L}")
              .matcher(words)
              .replaceAll(m -> m.group().toUpperCase(Locale.ROOT));
      default -> words;
    };
  }

  /** In a long text, the part that differs. */
  private static String quote(String text, int from) {
    int start = text.length() <= QUOTED || from == 0 ? 0 : text.lastIndexOf(' ', from) + 1;
    return Names.shorten((start == 0 ? "" : "…") + text.substring(start), QUOTED);
  }

  private static boolean sameRatio(Link link, Property property, Link other, Property base) {
    double ratio = Css.number(other.got.value(base)) / Css.number(other.want.value(base));
    String[] want = link.want.value(property).split("(?<=px)|(?<=[ (])", -1);
    String[] got = link.got.value(property).split("(?<=px)|(?<=[ (])", -1);
    for (int i = 0; i < want.length && want.length == got.length; i++) {
      boolean scaled =
          want[i].endsWith("px")
              && Math.abs(Css.number(want[i]) * ratio - Css.number(got[i])) < 0.02;
      if (!scaled && !want[i].equals(got[i])) {
        return false;
      }
    }
    return want.length == got.length;
  }

  /**
   * Nodes that set nothing share their parent's map, which makes the common case one comparison.
   */
  private Map<Property, String> inherited(Node node) {
    Map<Property, String> known = styles.get(node);
    if (known == null) {
      Node parent = node.parent();
      Map<Property, String> above = parent == null ? Map.of() : inherited(parent);
      known = above;
      for (Map.Entry<Property, String> own : node.style().entrySet()) {
        if (own.getKey().inherited()) {
          known = isShared(known, above) ? new HashMap<>(above) : known;
          known.put(own.getKey(), own.getValue());
        }
      }
      styles.put(node, known);
    }
    return known;
  }

  @SuppressWarnings("ReferenceEquality") // Equal maps are not enough: the node must set nothing.
  private static boolean isShared(Map<Property, String> own, Map<Property, String> parents) {
    return own == parents;
  }
}
