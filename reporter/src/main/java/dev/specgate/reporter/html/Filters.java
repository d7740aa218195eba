package dev.specgate.reporter.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hands out the classes that findings are filtered by, and counts each. */
final class Filters {
  /** {@code id} is both the radio button's and the class of the findings that it keeps. */
  record Choice(String id, String label, int count) {}

  record Group(String name, List<Choice> choices) {}

  private final Map<String, Map<String, Choice>> groups = new LinkedHashMap<>();

  /** Counts one finding under a label, and returns the class that it must carry. */
  String tag(String group, String label) {
    Map<String, Choice> choices = groups.computeIfAbsent(group, _ -> new LinkedHashMap<>());
    Choice old = choices.getOrDefault(label, new Choice(group + "-" + choices.size(), label, 0));
    choices.put(label, new Choice(old.id(), label, old.count() + 1));
    return old.id();
  }

  List<Group> groups() {
    return groups.entrySet().stream()
        .map(group -> new Group(group.getKey(), List.copyOf(group.getValue().values())))
        .toList();
  }
}
