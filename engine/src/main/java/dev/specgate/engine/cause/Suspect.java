package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A difference that may be a cause. It is one when it shows by itself or moves something. */
final class Suspect {
  /** The link that it is on; for an unpaired node, the one that it lies in. */
  final Link link;

  final @Nullable Node wantNode;
  final @Nullable Node gotNode;
  final @Nullable Property property;
  final Property.Moves moves;
  final Set<Node> followers = new HashSet<>();

  /** Whether the value itself is seen, wherever things lie. */
  boolean shown;

  /** Whether things around it lie differently in a way that it could explain. */
  boolean active;

  /** Whether it is an element that paints nothing, around others that both trees have. */
  boolean wraps;

  @Nullable String note;

  private final String name;
  private final String want;
  private final String got;
  private final @Nullable Difference difference;
  private @Nullable Severity movement;

  /** What differs, in a finding's words. A null difference is too small to count by itself. */
  record Change(String name, String want, String got, @Nullable Difference difference) {}

  Suspect(
      Link link,
      @Nullable Node wantNode,
      @Nullable Node gotNode,
      Change change,
      Property.Moves moves) {
    this.link = link;
    this.wantNode = wantNode;
    this.gotNode = gotNode;
    this.name = change.name;
    this.want = change.want;
    this.got = change.got;
    this.difference = change.difference;
    this.moves = moves;
    this.property = Property.named(name).orElse(null);
  }

  Suspect(Link link, Change change, Property.Moves moves) {
    this(link, link.want, link.got, change, moves);
  }

  /** Changed words count only through what they move. */
  boolean isWording() {
    return name.equals("text");
  }

  /** Whether it changed which siblings there are, or their order. */
  boolean rearranges() {
    return name.equals("presence") || name.equals("place");
  }

  /** Whether it is a bare wrapper or a way of laying out, and not a length. */
  boolean isStructural() {
    return wraps
        || (is(Property.Shows.LAYOUT) && (want + got).chars().noneMatch(Character::isDigit));
  }

  boolean is(Property.Shows shows) {
    return property != null && property.shows() == shows;
  }

  /** Counts a node whose own value merely follows this one. */
  void leads(Node follower) {
    followers.add(follower.element());
  }

  /** Counts a node that this moved or resized. */
  void moved(Node follower, Severity severity) {
    leads(follower);
    movement = movement == null ? severity : movement.max(severity);
  }

  Optional<Cause> cause() {
    boolean counts =
        (shown && difference != null)
            || movement != null
            || (active && !wraps && !isWording() && difference != null);
    if (!counts) {
      return Optional.empty();
    }
    Severity own = difference == null ? Severity.LOW : difference.severity();
    boolean measured =
        difference != null
            && difference.delta() != null
            && difference.delta().unit() == Delta.Unit.PX;
    Severity severity = movement == null || measured || (shown && own.fails()) ? own : movement;
    Node was = wantNode == null ? null : wantNode.element();
    Node is = gotNode == null ? null : gotNode.element();
    followers.remove(is);
    followers.remove(was);
    boolean bareText = name.equals("presence") && requireNonNullElse(gotNode, wantNode).isText();
    return Optional.of(
        new Cause(
            bareText ? wantNode : was,
            bareText ? gotNode : is,
            name,
            want,
            got,
            delta(),
            severity,
            followers,
            note));
  }

  private @Nullable Delta delta() {
    if (difference != null) {
      return difference.delta();
    }
    double change =
        property == null
            ? Double.NaN
            : Difference.number(property, got) - Difference.number(property, want);
    return Double.isNaN(change) ? null : Delta.px(change);
  }
}
