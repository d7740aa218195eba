package dev.specgate.engine.blame;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the causes that only echo another one, now that it is known where each comes from. */
final class Echoes {
  private static final Pattern GEOMETRY =
      Pattern.compile("(min-|max-)?(width|height)|top|right|bottom|left|transform");
  private static final Pattern MEASURED = Pattern.compile("\\.\\d\\d");

  private final List<Cause> causes;
  private final Function<Cause, Culprit> culprits;
  private final Map<Node, List<Cause>> byNode;
  private final Map<Object, Cause> firstOfGroup = new HashMap<>();
  private final Map<Node, Cause> rearranged = new HashMap<>();

  Echoes(List<Cause> causes, Function<Cause, Culprit> culprits) {
    this.causes = causes;
    this.culprits = culprits;
    this.byNode =
        causes.stream()
            .filter(cause -> !cause.property().equals("text"))
            .collect(Collectors.groupingBy(Cause::node));
    for (Cause cause : causes) {
      if (rearranges(cause) && !cause.node().isPseudo()) {
        rearranged.putIfAbsent(parentOf(cause.node()), cause);
      }
    }
  }

  /** The cause that this one echoes, or else itself. Must be asked in document order. */
  Cause leaderOf(Cause cause) {
    Culprit culprit = culprits.apply(cause);
    if (rearranges(cause) && !cause.node().isPseudo()) {
      return sameElement(cause)
          .filter(other -> !rearranges(other))
          .orElseGet(() -> firstOfGroup.computeIfAbsent(groupOf(cause), _ -> cause));
    }
    if (culprit.isEdit()
        || cause.property().equals("text")
        || (cause.property().equals("image") && cause.node().tag().equals("img"))) {
      return cause;
    }
    Optional<Cause> leader =
        switch (culprit.basis()) {
          case FONT -> font(cause.node());
          case BROWSER -> rearranges(cause) ? separator(cause) : sameElement(cause);
          default -> rearranges(cause) ? separator(cause) : measuredSize(cause, culprit);
        };
    return leader.orElse(cause);
  }

  /** Siblings that came, went or were sorted together, and the cells of one column. */
  private Object groupOf(Cause cause) {
    Node node = cause.node();
    Node parent = parentOf(node);
    if (cause.property().equals("place")) {
      return List.of(parent);
    }
    if (node.value(Property.DISPLAY).equals("table-cell")) {
      return List.of(cause.got(), parentOf(parentOf(parent)), node.box().x());
    }
    int at = parent.children().indexOf(node);
    Cause previous = at > 0 ? firstOfGroup.get(parent.children().get(at - 1)) : null;
    if (previous != null
        && previous.property().equals("presence")
        && previous.node().tag().equals(node.tag())) {
      firstOfGroup.put(node, previous);
    }
    return node;
  }

  /** A tag or a state brings several of the browser's own styles with it. */
  private Optional<Cause> sameElement(Cause cause) {
    return Edits.most(
            byNode.getOrDefault(cause.node(), List.of()),
            other -> culprits.apply(other).basis() == Culprit.Basis.BROWSER ? 0 : 1)
        .stream()
        .filter(
            other -> culprits.apply(other).basis() != Culprit.Basis.UNKNOWN && !rearranges(other))
        .findFirst();
  }

  private Optional<Cause> font(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::parent)
        .flatMap(at -> byNode.getOrDefault(at, List.of()).stream())
        .filter(other ->
            other.property().matches("font-.*|line-height")
                && culprits.apply(other).basis() != Culprit.Basis.FONT)
        .findFirst();
  }

  /** What a rule such as {@code a + a::before} draws comes and goes with a neighbour. */
  private Optional<Cause> separator(Cause cause) {
    Node host = parentOf(cause.node());
    return Stream.of(parentOf(host), parentOf(parentOf(host)))
        .map(rearranged::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /**
   * Scripts copy measured sizes into style attributes, and a pseudo-element's offsets are known
   * only as they came out.
   */
  private Optional<Cause> measuredSize(Cause cause, Culprit culprit) {
    boolean inline = culprit.basis() == Culprit.Basis.ATTRIBUTE;
    if (culprit.id() != null
        || !GEOMETRY.matcher(cause.property()).matches()
        || !(inline || cause.node().isPseudo())) {
      return Optional.empty();
    }
    boolean measured = inline && MEASURED.matcher(cause.want() + cause.got()).find();
    return causes.stream()
        .filter(other -> culprits.apply(other).id() != null)
        .filter(other ->
            other.node() == cause.node() || (measured && other.followers().contains(cause.node())))
        .findFirst();
  }

  private static boolean rearranges(Cause cause) {
    return cause.property().equals("presence") || cause.property().equals("place");
  }

  private static Node parentOf(Node node) {
    return requireNonNullElse(node.parent(), node);
  }
}
