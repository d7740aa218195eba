package dev.specgate.engine.cause;

import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Charges every painted node that moved or resized to a suspect. */
final class Movement {
  /** A painted link whose ink starts {@code shift} further on and is {@code growth} longer. */
  record Symptom(Link link, double shift, double growth, Severity severity) {}

  private final Scene scene;
  private final Disturbance disturbance;

  Movement(Scene scene) {
    this.scene = scene;
    this.disturbance = new Disturbance(scene);
  }

  void attribute() {
    Map<Axis, List<Symptom>> symptoms = new EnumMap<>(Axis.class);
    for (Axis axis : Axis.values()) {
      symptoms.put(
          axis,
          scene.links.stream().map(link -> symptom(link, axis)).filter(Objects::nonNull).toList());
    }
    if (symptoms.values().stream().allMatch(List::isEmpty)) {
      return;
    }
    disturbance.markActive();
    Unexplained rest = new Unexplained(scene);
    symptoms.forEach((axis, all) -> {
      // A width can change a height by rewrapping text; a suspect that seemed idle is the last
      // resort.
      List<Predicate<Suspect>> rounds =
          List.of(
              suspect -> suspect.active && axis.isIn(suspect.moves),
              suspect -> suspect.active,
              suspect -> !suspect.isWording() && suspect.moves != Property.Moves.NOTHING);
      List<Symptom> left = all;
      for (int i = 0; i < rounds.size() && !left.isEmpty(); i++) {
        left = charge(left, new Explanation(scene, disturbance, axis, rounds.get(i)));
      }
      rest.report(left, axis);
    });
  }

  private List<Symptom> charge(List<Symptom> symptoms, Explanation explanation) {
    List<Symptom> left = new ArrayList<>();
    for (Symptom symptom : symptoms) {
      Link link = symptom.link;
      Suspect moved = scene.exceeds(symptom.shift) ? explanation.whyMoved(link) : null;
      Suspect sized =
          moved == null || scene.exceeds(symptom.growth) ? explanation.whySized(link) : null;
      boolean onlyMoved =
          !scene.exceeds(symptom.growth)
              && !disturbance.rewrapped(link)
              && link.gotBox.equals(scene.gotInk.of(link.got));
      if (moved == null && (sized == null || onlyMoved)) {
        left.add(symptom);
        continue;
      }
      for (Suspect suspect : Arrays.asList(moved, sized)) {
        // New words have a new width and, when centred, a new place: that is no movement.
        if (suspect != null && !(suspect.isWording() && isOwnText(suspect, link))) {
          suspect.moved(link, symptom.severity);
        }
      }
    }
    return left;
  }

  private static boolean isOwnText(Suspect suspect, Link link) {
    return suspect.link == link;
  }

  private @Nullable Symptom symptom(Link link, Axis axis) {
    boolean rewrapped = axis == Axis.X && disturbance.rewrapped(link);
    if ((!rewrapped && link.wantBox.distance(link.gotBox) < 1e-6)
        || !scene.paints(link)
        || Scene.veiled(link.want)
        || Scene.veiled(link.got)) {
      return null;
    }
    Box want = scene.wantInk.of(link.want);
    Box got = scene.gotInk.of(link.got);
    if (want == null
        || got == null
        || link.got.isText()
        || want.equals(link.wantBox) != got.equals(link.gotBox)) {
      want = link.wantBox;
      got = link.gotBox;
    }
    double shift = axis.start(got) - axis.start(want);
    double growth = axis.size(got) - axis.size(want);
    Optional<Severity> severity =
        scene.profile.classify(Scale.LENGTH, Math.max(Math.abs(shift), Math.abs(growth)));
    return rewrapped || severity.isPresent()
        ? new Symptom(link, shift, growth, severity.orElse(Severity.HIGH))
        : null;
  }
}
