package dev.specgate.engine.lint;

import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.match.Matching;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a capture's lock says of the page's elements. The lock is read only once it is asked. */
final class Baseline {
  private final Supplier<Optional<Lock>> source;
  private final Node page;
  private @Nullable Node root;
  private @Nullable Function<Node, @Nullable Node> twins;

  Baseline(Supplier<Optional<Lock>> source, Node page) {
    this.source = source;
    this.page = page;
  }

  /** The locked tree; null with no lock. */
  @Nullable Node root() {
    twin(page);
    return root;
  }

  /** The node as it is locked; null for a new one. */
  @Nullable Node twin(Node node) {
    if (twins == null) {
      root = source.get().map(Lock::root).orElse(null);
      twins = root == null ? _ -> null : Matching.of(root, page)::partner;
    }
    return twins.apply(node);
  }

  /** Whether the same element showed the same value. */
  boolean has(Sample sample) {
    Node twin = twin(sample.node());
    return twin != null
        && (Sampler.of(twin, true).stream().anyMatch(sample::sameAs)
            || (sample.token() == Token.CONTROL_HEIGHT && sameMeasures(sample.node(), twin)));
  }

  /** Whether the value is inherited from an element that already had it. */
  boolean handsDown(Sample sample) {
    Node twin = sample.property().inherited() ? twin(sample.origin()) : null;
    return twin != null
        && !sample.origin().equals(sample.node())
        && twin.value(sample.property()).equals(sample.origin().value(sample.property()));
  }

  /** Whether a length kept its proportion to a font size that changed, as one in em does. */
  boolean scales(Sample sample) {
    Node node = sample.origin();
    Node twin = twin(node);
    return twin != null
        && !twin.value(Property.FONT_SIZE).equals(node.value(Property.FONT_SIZE))
        && Sample.inProportion(twin, node, sample.property());
  }

  /** Another machine's fonts give the same control another height. */
  private static boolean sameMeasures(Node node, Node twin) {
    return !node.value(Property.FONT_FACE).equals(twin.value(Property.FONT_FACE))
        && Stream.of(
                Property.HEIGHT,
                Property.MIN_HEIGHT,
                Property.PADDING_TOP,
                Property.PADDING_BOTTOM,
                Property.FONT_SIZE,
                Property.LINE_HEIGHT)
            .allMatch(property -> node.value(property).equals(twin.value(property)));
  }
}
