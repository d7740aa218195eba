package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.HashSet;
import java.util.LinkedHashSet;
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

  /** Whether it shows on scrolling or over time, so that a still picture cannot clear it. */
  boolean beyondPicture;

  /** Whether the picture shows that it changed not one pixel. */
  boolean cleared;

  /** Whether it is the value of a part of the element that has no node of its own. */
  boolean inPart;

  /** The links that it moved or resized. */
  final Set<Link> movedLinks = new LinkedHashSet<>();

  /** The changed pixels for which it is blamed, on the old page and on the new one. */
  Cause.@Nullable Spot spot;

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
    this(link, wantNode, gotNode, change, moves, Property.named(change.name).orElse(null));
  }

  private Suspect(
      Link link,
      @Nullable Node wantNode,
      @Nullable Node gotNode,
      Change change,
      Property.Moves moves,
      @Nullable Property property) {
    this.link = link;
    this.wantNode = wantNode;
    this.gotNode = gotNode;
    this.name = change.name;
    this.want = change.want;
    this.got = change.got;
    this.difference = change.difference;
    this.moves = moves;
    this.property = property;
  }

  Suspect(Link link, Change change, Property.Moves moves) {
    this(link, link.want, link.got, change, moves);
  }

  static Suspect ofDetail(Link link, Change change, boolean inPart) {
    Suspect suspect =
        new Suspect(link, link.want, link.got, change, Property.Moves.NOTHING, Property.DETAILS);
    suspect.inPart = inPart;
    return suspect;
  }

  /** Whether it is a text whose words changed. */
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

  /** Counts a link that this moved or resized. */
  void moved(Link follower, Severity severity) {
    leads(follower.got);
    movedLinks.add(follower);
    movement = movement == null ? severity : movement.max(severity);
  }

  /** Makes it a cause that only scrolling or time would show. */
  void showsBeyondPicture() {
    shown = true;
    beyondPicture = true;
  }

  /** Makes it the cause of changed pixels, whatever was thought of it before. */
  void explains(Box wantPixels, Box gotPixels) {
    shown = true;
    cleared = false;
    spot = new Cause.Spot(wantPixels, gotPixels, inPart);
  }

  /** Whether the value changed by no more than the tolerances allow. */
  boolean isTolerated() {
    return difference == null && property != null;
  }

  /** Whether it is a length, a number or a colour, or has moved something. */
  boolean hasAmount() {
    return movement != null || (difference != null && difference.delta() != null);
  }

  /** Whether it would be a cause if it showed. */
  boolean isDormant() {
    return difference != null && !wraps && !counts();
  }

  boolean counts() {
    return !cleared
        && ((shown && difference != null)
            || movement != null
            || (active && !wraps && !isWording() && difference != null));
  }

  Optional<Cause> cause() {
    if (!counts()) {
      return Optional.empty();
    }
    Severity own = difference == null ? Severity.LOW : difference.severity();
    boolean measured =
        difference != null
            && difference.delta() != null
            && difference.delta().unit() == Delta.Unit.PX;
    Severity severity = movement == null || measured ? own : shown ? own.max(movement) : movement;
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
            note,
            spot));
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
