package dev.specgate.engine.impact;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.ImportGraph.Use;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Everything that uses some files, directly or not, with a shortest chain to each. */
final class Trail {
  private final Map<String, String> cameFrom = new LinkedHashMap<>();

  Trail(ImportGraph graph, Collection<String> start, Predicate<Use> follow) {
    start.forEach(file -> cameFrom.put(file, file));
    for (Deque<String> open = new ArrayDeque<>(start); !open.isEmpty(); ) {
      for (Use use : graph.usesOf(open.pop())) {
        if (!cameFrom.containsKey(use.user()) && follow.test(use)) {
          cameFrom.put(use.user(), use.used());
          open.add(use.user());
        }
      }
    }
  }

  /** The nearest first. */
  Set<String> files() {
    return cameFrom.keySet();
  }

  /** From a starting file to {@code file}. */
  List<String> chain(String file) {
    Deque<String> chain = new ArrayDeque<>(List.of(file));
    for (String at = file; !at.equals(cameFrom.get(at)); ) {
      at = requireNonNull(cameFrom.get(at));
      chain.addFirst(at);
    }
    return List.copyOf(chain);
  }
}
