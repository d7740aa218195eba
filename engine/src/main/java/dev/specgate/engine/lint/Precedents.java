package dev.specgate.engine.lint;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every value that some lock shows, by the kind of element that shows it. Read on first use. */
final class Precedents {
  private final List<Target> targets;
  private final LockStore locks;
  private @Nullable Set<String> known;

  Precedents(List<Target> targets, LockStore locks) {
    this.targets = targets;
    this.locks = locks;
  }

  /** Whether an element of the same tag and classes is locked with this value, on any screen. */
  synchronized boolean has(Sample sample) {
    if (known == null) {
      Set<String> all = new HashSet<>();
      for (Target target : targets) {
        locks
            .replaceable(target)
            .ifPresent(
                lock ->
                    Survey.of(lock.root()).samples().forEach(locked -> all.add(signature(locked))));
      }
      known = all;
    }
    return known.contains(signature(sample));
  }

  private static String signature(Sample sample) {
    return kind(sample.origin()) + "\0" + sample.property() + "\0" + sample.value();
  }

  /** A bare div, span or pseudo-element is only known by what holds it. */
  private static String kind(Node node) {
    Node parent = node.parent();
    String classes = node.identity().classes();
    boolean bare =
        classes == null
            && (node.isPseudo() || node.tag().equals("div") || node.tag().equals("span"));
    return node.tag()
        + " "
        + (bare && parent != null ? parent.tag() + " " + parent.identity().classes() : classes);
  }
}
