package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes of one tree that a space runs through. */
record Way(Node top, List<Node> before, List<Node> after) {
  static Way of(Link link, Function<Item, Mark> side) {
    Function<@Nullable Item, Node> node =
        item -> side.apply(requireNonNullElse(item, link.container())).outer();
    Node first = node.apply(link.before());
    Node second = node.apply(link.after());
    Node top = Lineage.common(first, second).element();
    return new Way(
        top,
        link.before() == null ? List.of() : Lineage.below(top, first),
        link.after() == null ? List.of() : Lineage.below(top, second));
  }

  /** From the inside out, without the things that the space lies between. */
  Stream<Node> holders() {
    return Stream.of(after.stream().skip(1), before.stream().skip(1), Stream.of(top))
        .flatMap(nodes -> nodes);
  }
}
