package dev.specgate.reporter.crop;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import dev.specgate.engine.tree.Box;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses which findings get pictures, and cuts them. */
public final class Cropper {
  private static final int CHANGES = 24;
  private static final int OF_EACH_OTHER_KIND = 8;
  private static final int LEGIBLE_WIDTH = 480;

  /** Whole-page screenshots. One that is missing only loses its crops. */
  public interface Pictures {
    Optional<byte[]> of(String screenName, Crops.Side side);

    /** The render of the screen's design, which is the "want" of {@code verify}. */
    default Optional<byte[]> design(String screenName) {
      return Optional.empty();
    }
  }

  private record Picture(String screenName, Crops.Side side, boolean isDesign) {
    Optional<byte[]> in(Pictures pictures) {
      return isDesign ? pictures.design(screenName) : pictures.of(screenName, side);
    }
  }

  private final Map<Picture, List<Cut>> cuts = new HashMap<>();

  private Cropper() {}

  /** Each of the most important causes once, new screens, and approved findings. */
  public static Crops of(Result result, Pictures pictures) {
    Summary summary = Summary.of(result);
    Cropper cropper = new Cropper();
    cropper.changes(summary.changes(), CHANGES, Finding::id);
    cropper.changes(summary.advisory(), OF_EACH_OTHER_KIND, Finding::id);
    cropper.wholeScreens(summary.fresh());
    result.screens().stream()
        .flatMap(s -> s.approved().stream().map(a -> new Change.Sighting(s, a.finding())))
        .limit(OF_EACH_OTHER_KIND)
        .forEach(sighting -> cropper.pair(sighting, sighting.finding().id()));
    return cropper.cut(pictures);
  }

  /** Here "want" is the replaced lock's picture, and "got" the new lock's. */
  public static Crops of(Accepted accepted, Pictures pictures) {
    Cropper cropper = new Cropper();
    List<ScreenResult> screens = accepted.locks().stream().map(Accepted.Relock::screen).toList();
    cropper.changes(Change.across(screens), OF_EACH_OTHER_KIND, Crops::accepted);
    return cropper.cut(pictures);
  }

  private void changes(List<Change> changes, int most, Function<Finding, String> subject) {
    changes.stream()
        .limit(most)
        .map(Cropper::clearest)
        .forEach(sighting -> pair(sighting, subject.apply(sighting.finding())));
  }

  /**
   * A wide element shrinks to a smear in half a comment, so a narrower viewport shows it better.
   */
  private static Change.Sighting clearest(Change change) {
    Finding lead = change.finding();
    return change.sightings().stream()
        .filter(s -> s.finding().id().equals(lead.id()) && s.finding().got().equals(lead.got()))
        .min(Comparator.comparingDouble(s -> Math.max(LEGIBLE_WIDTH, width(s.finding()))))
        .orElseThrow();
  }

  private static double width(Finding finding) {
    Box box = finding.gotBox() == null ? finding.wantBox() : finding.gotBox();
    return box == null ? Double.MAX_VALUE : box.width();
  }

  private void wholeScreens(List<ScreenResult> screens) {
    screens.stream()
        .limit(OF_EACH_OTHER_KIND)
        .forEach(screen -> add(screen, Crops.WHOLE_SCREEN, Crops.Side.GOT, Window.top(), null));
  }

  private void pair(Change.Sighting sighting, String subject) {
    Finding finding = sighting.finding();
    // The other checks compare with something that no picture shows.
    boolean designed = finding.kind() == Finding.Kind.VERIFY && finding.wantBox() != null;
    boolean pictured = designed || finding.kind() == Finding.Kind.GUARD;
    Box want = pictured ? finding.wantBox() : null;
    Box got = finding.gotBox();
    Box either = got == null ? want : got;
    if (either == null) {
      return;
    }
    Box before = want == null ? either : want;
    String property = finding.property();
    add(sighting.screen(), subject, Crops.Side.GOT, Window.around(either, before, property), got);
    if (pictured) {
      add(
          new Picture(sighting.screen().name(), Crops.Side.WANT, designed),
          new Cut(
              Crops.name(sighting.screen(), subject, Crops.Side.WANT),
              Window.around(before, either, property),
              want));
    }
  }

  private void add(
      ScreenResult screen, String subject, Crops.Side side, Box window, @Nullable Box outline) {
    add(
        new Picture(screen.name(), side, false),
        new Cut(Crops.name(screen, subject, side), window, outline));
  }

  private void add(Picture picture, Cut cut) {
    cuts.computeIfAbsent(picture, _ -> new ArrayList<>()).add(cut);
  }

  private Crops cut(Pictures pictures) {
    Map<String, byte[]> files = new ConcurrentHashMap<>();
    cuts.entrySet().parallelStream()
        .forEach(entry ->
            entry
                .getKey()
                .in(pictures)
                .ifPresent(png -> files.putAll(Cut.all(entry.getValue(), png))));
    return new Crops(files);
  }
}
