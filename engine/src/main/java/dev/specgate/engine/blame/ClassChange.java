package dev.specgate.engine.blame;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.tree.ModuleClasses;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes that came and went on and around the element of a cause. */
record ClassChange(Node want, Node got) {
  static Optional<ClassChange> of(Cause cause) {
    return cause.wantNode() == null || cause.gotNode() == null
        ? Optional.empty()
        : Optional.of(new ClassChange(host(cause.wantNode()), host(cause.gotNode())));
  }

  List<String> added() {
    return only(got, want);
  }

  List<String> removed() {
    return only(want, got);
  }

  boolean isEmpty() {
    return added().isEmpty() && removed().isEmpty();
  }

  /** Hashed class names change with their stylesheet, all of them at once. */
  boolean isRenaming() {
    return Collections.disjoint(want.identity().classList(), got.identity().classList());
  }

  /** This one, then those of the ancestors, for as long as they are the same elements. */
  Stream<ClassChange> upwards() {
    Node wantParent = want.parent();
    Node gotParent = got.parent();
    List<ClassChange> all = new ArrayList<>(List.of(this));
    while (wantParent != null && gotParent != null && wantParent.tag().equals(gotParent.tag())) {
      all.add(new ClassChange(wantParent, gotParent));
      wantParent = wantParent.parent();
      gotParent = gotParent.parent();
    }
    return all.stream().filter(change -> !change.isEmpty());
  }

  /** The added class that the selector needs. */
  Optional<String> addedFor(String selector) {
    return added().stream()
        .filter(name ->
            Pattern.compile("\\." + Pattern.quote(name) + "(?![\\w/-])").matcher(selector).find())
        .findFirst();
  }

  /** The line of markup that gained or lost one of these classes. */
  Optional<Cascade.Place> lineOf(String name, Edits edits) {
    boolean came = added().contains(name);
    Node node = came ? got : want;
    return edits.markup(
        Pattern.compile(
            "(?<=[\\s'\"`=.:{])"
                + Pattern.quote(ModuleClasses.written(name))
                + "(?=[\\s'\"`>=,:;)}]|$)"),
        came,
        node);
  }

  private static Node host(Node node) {
    return node.isPseudo() ? requireNonNullElse(node.parent(), node) : node;
  }

  private static List<String> only(Node one, Node other) {
    List<String> shared = other.identity().classList();
    return one.identity().classList().stream().filter(name -> !shared.contains(name)).toList();
  }
}
