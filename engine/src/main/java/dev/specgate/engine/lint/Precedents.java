package dev.specgate.engine.lint;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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

  /**
   * Whether an element of the same tag and a class in common is locked with this value, on any
   * screen.
   */
  synchronized boolean has(Sample sample) {
    if (known == null) {
      Set<String> all = new HashSet<>();
      for (Target target : targets) {
        locks
            .replaceable(target)
            .ifPresent(lock ->
                Survey.of(lock.root())
                    .samples()
                    .forEach(locked -> signatures(locked).forEach(all::add)));
      }
      known = all;
    }
    return signatures(sample).anyMatch(known::contains);
  }

  private static Stream<String> signatures(Sample sample) {
    return kinds(sample.origin())
        .map(kind -> kind + "\0" + sample.property() + "\0" + sample.value());
  }

  /**
   * One for each class, since a copy often differs in a utility class. A bare div, span or
   * pseudo-element is only known by what holds it.
   */
  private static Stream<String> kinds(Node node) {
    Node parent = node.parent();
    List<String> classes = node.identity().classList();
    if (!classes.isEmpty()) {
      return classes.stream().map(name -> node.tag() + "." + name);
    }
    boolean bare = node.isPseudo() || node.tag().equals("div") || node.tag().equals("span");
    return bare && parent != null
        ? kinds(parent).map(holder -> holder + " " + node.tag())
        : Stream.of(node.tag());
  }
}
