package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Collects causes, one for each element and property, and judges values by the profile. */
public final class Differences {
  private record Slot(Node node, String property) {}

  private final Map<Slot, Cause> causes = new LinkedHashMap<>();
  private final Profile profile;

  Differences(Profile profile) {
    this.profile = profile;
  }

  boolean tolerates(Scale scale, double difference) {
    return profile.classify(scale, difference).isEmpty();
  }

  Optional<Severity> classify(Scale scale, double difference) {
    return profile.classify(scale, difference);
  }

  /** Whether the two differ by more than the tolerance, in which case it is recorded. */
  boolean measure(
      Node layer, Node element, Property property, Scale scale, double want, double got) {
    boolean px = scale != Scale.OPACITY && scale != Scale.FONT_WEIGHT;
    Optional<Severity> severity = profile.classify(scale, got - want);
    // Drawn by hand, one of four equal icons is 23.98 wide.
    double meant =
        scale == Scale.LENGTH && Math.abs(want - Math.rint(want)) < 0.05 ? Math.rint(want) : want;
    severity.ifPresent(s ->
        add(
            new Cause(
                layer,
                element,
                property.css(),
                number(meant, px),
                number(got, px),
                new Delta(rounded(got - meant), px ? Delta.Unit.PX : Delta.Unit.NUMBER),
                s,
                Set.of(),
                null)));
    return severity.isPresent();
  }

  void differ(
      Node layer, Node element, String property, String want, String got, Severity severity) {
    add(new Cause(layer, element, property, want, got, null, severity, Set.of(), null));
  }

  /** Of two causes in one place the graver stays, with the followers of both. */
  void add(Cause cause) {
    causes.merge(
        new Slot(cause.node(), cause.property()),
        cause,
        (old, next) -> {
          Set<Node> followers = new HashSet<>(old.followers());
          followers.addAll(next.followers());
          Cause c = next.severity().compareTo(old.severity()) < 0 ? next : old;
          return new Cause(
              c.wantNode(),
              c.gotNode(),
              c.property(),
              c.want(),
              c.got(),
              c.delta(),
              c.severity(),
              followers,
              c.note());
        });
  }

  /** Whether a failing cause is on one of these nodes. */
  boolean blames(Collection<Node> nodes, Predicate<String> property) {
    return causes.values().stream()
        .anyMatch(
            c -> c.severity().fails() && nodes.contains(c.node()) && property.test(c.property()));
  }

  /** The gravest first. */
  List<Cause> all() {
    List<Box> turned =
        causes.values().stream()
            .filter(c -> c.property().matches("flex-.*|display"))
            .map(c -> requireNonNull(c.wantNode()).box())
            .toList();
    // In another font, every text has another width.
    boolean otherFont = causes.values().stream().anyMatch(c -> c.got().equals(Fallbacks.FALLBACK));
    return Shorthands.fold(
            causes.values().stream()
                .filter(cause -> !isMispaired(cause, turned))
                .filter(cause ->
                    !otherFont || !cause.property().matches("x|width|padding-(left|right)"))
                .toList())
        .stream()
        .sorted(Comparator.comparing(Cause::severity))
        .toList();
  }

  /** Where a row has become a column, icons cannot be paired by their place. */
  private static boolean isMispaired(Cause cause, List<Box> turned) {
    Node layer = cause.wantNode();
    return layer != null
        && cause.property().matches("presence|image")
        && turned.stream().anyMatch(box -> box.grown(1).contains(layer.box()));
  }

  public static double rounded(double value) {
    return Math.rint(value * 100) / 100;
  }

  private static String number(double value, boolean px) {
    return px ? Css.px(rounded(value)) : Css.format(value);
  }
}
