package dev.specgate.engine.lint;

import dev.specgate.engine.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How many distinct elements, or instances of a component, show each value. */
final class Tally {
  /** A value of the whole product, or with a component, of one property of one of its parts. */
  record Key(Token token, String value, String component, String part, String property) {
    static Key of(Sample sample) {
      return new Key(sample.token(), sample.value(), "", "", "");
    }

    static Key of(Sample sample, Place place) {
      return new Key(
          sample.token(), sample.value(), place.component(), place.part(), sample.name());
    }
  }

  private final Map<Key, Set<Node>> holders = new HashMap<>();

  void add(Sample sample, @Nullable Place place) {
    if (!sample.blank()) {
      holders.computeIfAbsent(Key.of(sample), _ -> new HashSet<>()).add(sample.node());
    }
    if (place != null && place.governs(sample)) {
      holders.computeIfAbsent(Key.of(sample, place), _ -> new HashSet<>()).add(place.instance());
    }
  }

  int count(Key key) {
    return holders.getOrDefault(key, Set.of()).size();
  }

  Set<Key> keys() {
    return holders.keySet();
  }
}
