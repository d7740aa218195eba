package dev.specgate.engine.cause;

import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node as it was and as it is. Links form a tree of their own, free of unpaired wrappers. */
final class Link {
  final Node want;
  final Node got;
  final Box wantBox;
  final Box gotBox;
  final @Nullable Link parent;
  final List<Link> children = new ArrayList<>(0);

  /** What changed on this node, or reaches it by inheritance. */
  final List<Suspect> suspects = new ArrayList<>(0);

  /** What came, went or wrapped just before this node. */
  final List<Suspect> before = new ArrayList<>(0);

  /** The same, after its last child. */
  final List<Suspect> atEnd = new ArrayList<>(0);

  /** Its place among its parent's children. */
  final int place;

  /** Its place in document order, and the place after its last descendant. */
  final int index;

  int end;

  Link(Node want, Node got, Box wantBox, Box gotBox, @Nullable Link parent, int index) {
    this.want = want;
    this.got = got;
    this.wantBox = wantBox;
    this.gotBox = gotBox;
    this.parent = parent;
    this.index = index;
    this.end = index + 1;
    this.place = parent == null ? 0 : parent.children.size();
    if (parent != null) {
      parent.children.add(this);
    }
  }

  double shift(Axis axis) {
    return axis.start(gotBox) - axis.start(wantBox);
  }

  double growth(Axis axis) {
    return axis.size(gotBox) - axis.size(wantBox);
  }

  /** How far its pixels moved. */
  Offset pixelShift() {
    return Offset.between(wantBox, gotBox);
  }

  /** Boxes are rounded to a hundredth of a pixel. */
  boolean keepsSize() {
    return Math.max(Math.abs(growth(Axis.X)), Math.abs(growth(Axis.Y))) < 0.015;
  }

  /** How far it moved within its parent. */
  double ownShift(Axis axis) {
    return shift(axis) - (parent == null ? 0 : parent.shift(axis));
  }

  /** Whether it is one of several that share the boxes of a recut text. */
  boolean isRecut() {
    return !wantBox.equals(want.box()) || !gotBox.equals(got.box());
  }

  boolean differs(Property property) {
    return !want.value(property).equals(got.value(property));
  }

  boolean holds(Link other) {
    return other.index >= index && other.index < end;
  }

  @Nullable Link sibling(int offset) {
    int at = place + offset;
    return parent == null || at < 0 || at >= parent.children.size()
        ? null
        : parent.children.get(at);
  }

  @Nullable Suspect suspect(Property property) {
    for (Suspect suspect : suspects) {
      if (suspect.property == property) {
        return suspect;
      }
    }
    return null;
  }
}
