package dev.specgate.testbed.benchmark.edits;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.sites.Folders;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/** Tells from screenshots whether edits to one view can be seen. */
final class Labeller {
  private static final int MAX_LOADS = 4;

  /** A label, with the pictures that differ by the names "before" and "after". */
  record Evidence(Label label, Map<String, byte[]> pictures) {
    static final Evidence NONE = new Evidence(Label.INVISIBLE, Map.of());
  }

  private final Visitor visitor;
  private final String server;
  private final Path served;
  private final View view;
  private final Visitor.Motion originalMotion;
  private final byte[] originalPng;
  private final BufferedImage originalImage;
  private final SequencedMap<String, byte[]> originalTour;

  /** {@code served} is the unedited site's folder, which {@code server} serves. */
  Labeller(Visitor visitor, String server, Path served, View view) throws IOException {
    this.visitor = visitor;
    this.server = server;
    this.served = served;
    this.view = view;
    // The first load fills the browser's caches, so that the original is loaded as an edit is.
    visitor.open(server, view);
    originalMotion = visitor.open(server, view);
    originalPng = visitor.wholePage();
    originalImage = PixelDifference.decode(originalPng);
    originalTour = visitor.tour(originalMotion, true);
    Label unedited = look().label();
    if (!unedited.equals(Label.INVISIBLE)) {
      throw Fault.page(
          view.name() + " in " + served + " differs from load to load: " + unedited.describe());
    }
  }

  Evidence label(Edit edit) throws IOException {
    Path file = served.resolve(edit.span().file());
    String original = Files.readString(file);
    edit.applyIn(served);
    try {
      return lookUntilSure();
    } finally {
      Folders.write(file, original);
    }
  }

  /** A difference could be the browser's noise, so two loads must show the very same one. */
  private Evidence lookUntilSure() throws IOException {
    Set<Label> seen = new LinkedHashSet<>();
    for (int load = 0; load < MAX_LOADS; load++) {
      Evidence evidence = look();
      Label label = evidence.label();
      if (label.equals(Label.INVISIBLE) || !seen.add(label)) {
        return evidence;
      }
    }
    return new Evidence(new Label(Label.Visibility.UNSTEADY, "", 0, 0), Map.of());
  }

  private Evidence look() throws IOException {
    Visitor.Motion motion = visitor.open(server, view);
    Evidence still = compare(Label.WHOLE_PAGE, originalPng, visitor.wholePage());
    if (isVisible(still)) {
      return still;
    }
    boolean scrollPage = motion.needsPageScrolled(originalMotion);
    SequencedMap<String, byte[]> tour = visitor.tour(motion, scrollPage);
    Set<String> stops = new LinkedHashSet<>(originalTour.keySet());
    stops.removeIf(stop -> !scrollPage && stop.startsWith("page"));
    stops.addAll(tour.keySet());
    Evidence weaker = still;
    for (String stop : stops) {
      Evidence moved = compareAt(stop, tour);
      if (isVisible(moved)) {
        return moved;
      }
      weaker = weaker.label().equals(Label.INVISIBLE) ? moved : weaker;
    }
    return weaker;
  }

  private Evidence compareAt(String stop, Map<String, byte[]> tour) throws IOException {
    byte[] before = originalTour.get(stop);
    byte[] after = tour.get(stop);
    if (before != null && after != null) {
      return compare(stop, before, after);
    }
    if (stop.startsWith("animations")) {
      // A page without endless animations looks the same at every moment.
      return compare(
          stop, before == null ? originalPng : before, after == null ? originalPng : after);
    }
    String side = before == null ? "after" : "before";
    long viewport = (long) view.size().width() * view.size().height();
    return new Evidence(
        new Label(Label.Visibility.VISIBLE, stop + ", only " + side + " the edit", viewport, 255),
        Map.of(side, requireNonNull(before == null ? after : before)));
  }

  private Evidence compare(String where, byte[] before, byte[] after) throws IOException {
    if (Arrays.equals(before, after)) {
      return Evidence.NONE;
    }
    BufferedImage old =
        where.equals(Label.WHOLE_PAGE) ? originalImage : PixelDifference.decode(before);
    Label label = Label.of(where, PixelDifference.between(old, PixelDifference.decode(after)));
    return new Evidence(label, Map.of("before", before, "after", after));
  }

  private static boolean isVisible(Evidence evidence) {
    return evidence.label().visibility() == Label.Visibility.VISIBLE;
  }
}
