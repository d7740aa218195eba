package dev.specgate.engine.cause;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports movement that no changed style explains, once for all that moved together. */
final class Unexplained {
  private final Scene scene;
  private final Map<Link, Suspect> reported = new HashMap<>();

  Unexplained(Scene scene) {
    this.scene = scene;
  }

  void report(List<Movement.Symptom> symptoms, Axis axis) {
    Suspect last = null;
    double push = 0;
    List<Movement.Symptom> grown = new ArrayList<>();
    for (int i = 0; i < symptoms.size(); i++) {
      Movement.Symptom symptom = symptoms.get(i);
      Link link = symptom.link();
      Suspect owner = reportedAround(link);
      boolean shifted = scene.exceeds(symptom.shift());
      if (owner == null
          && shifted
          && last != null
          && OffsetConsensus.agrees(symptom.shift(), push)) {
        owner = last;
      }
      if (owner == null
          && !shifted
          && axis == Axis.Y
          && i + 1 < symptoms.size()
          && link.holds(symptoms.get(i + 1).link())) {
        // A box grows with its content, so what is inside is nearer to the cause.
        grown.add(symptom);
        continue;
      }
      if (owner == null) {
        owner = shifted ? shift(symptom, axis) : growth(symptom, axis);
        push = symptom.shift() + symptom.growth();
        last = owner;
      }
      owner.moved(link, symptom.severity());
      for (Movement.Symptom outer : grown) {
        owner.moved(outer.link(), outer.severity());
      }
      grown.clear();
    }
  }

  private @Nullable Suspect reportedAround(Link link) {
    for (Link at = link; at != null; at = at.parent) {
      Suspect suspect = reported.get(at);
      if (suspect != null && at.parent != null) {
        return suspect;
      }
    }
    return null;
  }

  /** Names the outermost subtree that moved as one. */
  private Suspect shift(Movement.Symptom symptom, Axis axis) {
    Link top = symptom.link();
    for (Link up = top.parent; up != null && up.parent != null; up = up.parent) {
      double[] offsets = scene.within(up).stream().mapToDouble(link -> link.shift(axis)).toArray();
      boolean together =
          OffsetConsensus.of(offsets).stream()
              .anyMatch(offset -> OffsetConsensus.agrees(symptom.shift(), offset));
      if ((!together && up.children.size() > 1)
          || Math.abs(up.shift(axis) - symptom.shift())
              > Math.min(1, Math.abs(symptom.shift()) / 2)) {
        break;
      }
      top = up;
    }
    return add(top, axis.positionName(), axis.start(top.wantBox), symptom.shift(), symptom);
  }

  private Suspect growth(Movement.Symptom symptom, Axis axis) {
    Link link = symptom.link();
    if (scene.exceeds(symptom.growth())) {
      return add(link, axis.sizeName(), axis.size(link.wantBox), symptom.growth(), symptom);
    }
    Suspect.Change lines =
        new Suspect.Change(
            "line-breaks",
            link.want.value(Property.LINES),
            link.got.value(Property.LINES),
            Difference.OTHER);
    Suspect suspect = scene.add(new Suspect(link, lines, Property.Moves.BOTH));
    suspect.note = "The lines of this text break or align differently.";
    reported.put(link, suspect);
    return suspect;
  }

  private Suspect add(
      Link link, String name, double want, double change, Movement.Symptom symptom) {
    Difference difference = new Difference(symptom.severity(), Delta.px(change));
    Suspect suspect =
        scene.add(
            new Suspect(
                link,
                new Suspect.Change(name, Css.px(want), Css.px(want + change), difference),
                Property.Moves.BOTH));
    suspect.note = "No changed style explains it.";
    reported.put(link, suspect);
    return suspect;
  }
}
