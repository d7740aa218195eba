package dev.specgate.engine.design.audit;

import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a designer changed between two specs, without the layers that were merely pushed along. */
record SpecChanges(Spec was, Spec is) {
  /** Figma keeps positions in 32 bits, so moving a frame on the canvas blurs them this much. */
  private static final double NOISE = 0.05;

  private static final Set<String> GEOMETRY = Set.of("x", "y", "width", "height");

  /** One value of one layer. */
  record Change(String id, String name, String property, String was, String is) {}

  /** The changes, and how many other layers moved or resized because of them. */
  record Outcome(List<Change> changes, int followers) {}

  Outcome list() {
    if (was.hash().equals(is.hash())) {
      return new Outcome(List.of(), 0);
    }
    List<Change> all = new ArrayList<>();
    presence(was, is, "present", "removed", all);
    presence(is, was, "absent", "added", all);
    is.layers()
        .forEach((id, now) ->
            Optional.ofNullable(was.layers().get(id)).ifPresent(old -> values(id, old, now, all)));
    if (all.isEmpty()
        && !List.copyOf(was.layers().keySet()).equals(List.copyOf(is.layers().keySet()))) {
      all.add(
          new Change(
              is.frame().node(),
              name(is, is.frame().node()),
              "order",
              "as accepted",
              "layers reordered"));
    }
    Map<String, List<Change>> on = all.stream().collect(Collectors.groupingBy(Change::id));
    Map<String, List<Change>> below =
        all.stream().collect(Collectors.groupingBy(change -> parent(change.id)));
    List<Change> causes =
        all.stream()
            .filter(change ->
                !follows(
                    change,
                    Stream.of(on.get(change.id), on.get(parent(change.id)), below.get(change.id))
                        .filter(Objects::nonNull)
                        .flatMap(List::stream)
                        .toList()))
            .toList();
    Set<String> moved = all.stream().map(Change::id).collect(Collectors.toCollection(HashSet::new));
    causes.forEach(change -> moved.remove(change.id));
    return new Outcome(
        folded(causes.isEmpty() ? all : causes), causes.isEmpty() ? 0 : moved.size());
  }

  /** Four sides or corners that changed alike are one change. */
  private static List<Change> folded(List<Change> changes) {
    Map<Change, List<Change>> alike =
        changes.stream()
            .collect(
                Collectors.groupingBy(
                    c -> new Change(c.id, c.name, Shorthands.family(c.property), c.was, c.is),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return alike.entrySet().stream()
        .flatMap(e ->
            e.getValue().size() == Side.values().length
                ? Stream.of(e.getKey())
                : e.getValue().stream())
        .toList();
  }

  private static void presence(
      Spec having, Spec lacking, String before, String after, List<Change> changes) {
    having
        .layers()
        .forEach((id, values) -> {
          if (!lacking.layers().containsKey(id)
              && lacking.layers().containsKey(values.getOrDefault(Spec.PARENT, ""))) {
            changes.add(new Change(id, name(having, id), "presence", before, after));
          }
        });
  }

  private void values(
      String id, Map<String, String> old, Map<String, String> now, List<Change> changes) {
    Stream.concat(now.keySet().stream(), old.keySet().stream())
        .distinct()
        .filter(property -> !property.equals(Spec.NAME) && !property.equals(Spec.PARENT))
        .forEach(property -> {
          String initial = Property.named(property).map(Property::initial).orElse("none");
          String before = old.getOrDefault(property, initial);
          String after = now.getOrDefault(property, initial);
          boolean noise =
              GEOMETRY.contains(property)
                  && Math.abs(Css.number(before) - Css.number(after)) < NOISE;
          if (!before.equals(after) && !noise) {
            changes.add(new Change(id, name(is, id), property, before, after));
          }
        });
  }

  /**
   * Auto-layout places its children, so their moves follow from something. A size follows when a
   * value that can move things changed on the layer, in it or around it.
   */
  private boolean follows(Change change, List<Change> near) {
    if (!GEOMETRY.contains(change.property)) {
      return false;
    }
    String parent = parent(change.id);
    if (change.property.length() == 1) {
      return is.layers().getOrDefault(parent, Map.of()).containsKey(Property.DISPLAY.css())
          || near.stream()
              .anyMatch(other -> other.id.equals(parent) && other.property.matches("width|height"));
    }
    return near.stream()
        .filter(other ->
            other.property.matches("presence|text")
                || Property.named(other.property)
                    .filter(p -> p.moves() != Property.Moves.NOTHING)
                    .isPresent())
        .anyMatch(other ->
            !GEOMETRY.contains(other.property)
                || (other.property.equals(change.property)
                    && (change.property.equals("height")
                        ? parent(other.id).equals(change.id)
                        : other.id.equals(parent))));
  }

  private String parent(String id) {
    return is.layers()
        .getOrDefault(id, was.layers().getOrDefault(id, Map.of()))
        .getOrDefault(Spec.PARENT, "");
  }

  private static String name(Spec spec, String id) {
    return spec.layers().getOrDefault(id, Map.of()).getOrDefault(Spec.NAME, "");
  }
}
