package dev.specgate.engine.match;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How much speaks for two nodes being the same one. */
final class Likeness {
  /** Below this, two nodes are one that went and one that came. */
  static final double ENOUGH = 3.5;

  private static final Pattern COUNTED = Pattern.compile("\\d|:");

  private final Content content;
  private final Map<String, Set<String>> classSets = new HashMap<>();

  Likeness(Content content) {
    this.content = content;
  }

  /** A name that the author chose. Frameworks and loops number theirs, and renumber them. */
  static @Nullable Object stableName(Node node) {
    Identity who = node.identity();
    if (who.key() != null) {
      return "key " + who.key();
    }
    if (who.testId() != null && !COUNTED.matcher(who.testId()).find()) {
      return "test " + who.testId();
    }
    return who.id() != null && !COUNTED.matcher(who.id()).find() ? "id " + who.id() : null;
  }

  /** Whether only their content and place can differ. */
  static boolean twins(Node one, Node other) {
    return one.tag().equals(other.tag())
        && Objects.equals(one.identity().classes(), other.identity().classes())
        && Objects.equals(one.identity().key(), other.identity().key())
        && one.style().equals(other.style());
  }

  static Map<Property, String> paint(Node node) {
    Map<Property, String> paint = new HashMap<>(node.style());
    paint.keySet().removeIf(property -> property.shows() != Property.Shows.BOX);
    return paint;
  }

  double of(Node one, Node other) {
    boolean sameContent = content.mark(one) != null && content.of(one).equals(content.of(other));
    Box a = one.box();
    Box b = other.box();
    double place =
        near(a.width(), b.width())
            + near(a.height(), b.height())
            + near(a.x(), b.x()) * near(a.y(), b.y());
    if (one.isText() || other.isText()) {
      return (one.isText() && other.isText() ? ENOUGH + 1 : 0) + (sameContent ? 4 : 0) + place / 2;
    }
    if ((one.isPseudo() || other.isPseudo())
        && !one.tag().equals(other.tag())
        && !sameContent
        && place < 2) {
      return 0;
    }
    return names(one.identity(), other.identity())
        + 4 * shared(one.style().entrySet(), other.style().entrySet())
        + (paints(one) == paints(other) ? 0 : -2)
        + (sameContent ? 5 : 3 * content.overlap(one, other))
        + place;
  }

  private double names(Identity one, Identity other) {
    double classes =
        Objects.equals(one.classes(), other.classes())
            ? one.classes() == null ? 1 : 4
            : 3 * shared(classesOf(one), classesOf(other));
    return classes
        + (one.tag().equals(other.tag()) ? 2 : 0)
        + 8 * same(one.key(), other.key())
        + 3 * same(one.testId(), other.testId())
        + 2 * same(one.id(), other.id())
        + 2 * same(one.name(), other.name())
        + same(one.role(), other.role());
  }

  private Set<String> classesOf(Identity who) {
    return classSets.computeIfAbsent(
        requireNonNullElse(who.classes(), ""), _ -> new HashSet<>(who.classList()));
  }

  private static boolean paints(Node node) {
    for (Property property : node.style().keySet()) {
      if (property.shows() == Property.Shows.BOX) {
        return true;
      }
    }
    return false;
  }

  private static <T> double shared(Set<T> one, Set<T> other) {
    int both = 0;
    for (T item : one) {
      both += other.contains(item) ? 1 : 0;
    }
    return one.isEmpty() && other.isEmpty() ? 0.5 : 2.0 * both / (one.size() + other.size());
  }

  private static double same(@Nullable String one, @Nullable String other) {
    return one != null && one.equals(other) ? 1 : 0;
  }

  private static double near(double one, double other) {
    return Math.abs(one - other) <= 1 ? 1 : 0;
  }
}
