package dev.specgate.probe.page;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.paint.Picture;
import dev.specgate.engine.paint.Viewpoint;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Photographs a measured page: all of its height, and all that its scrolling boxes hold. */
final class Camera {

  /** Each takes about 50 ms. What lies further in a scrolling box is only measured. */
  private static final int MOST_SCROLLED_VIEWS = 40;

  private static final int MOST_RETAKES = 4;

  private final Tab tab;
  private final Target target;
  private final Measurement measurement;
  private final boolean careful;

  /** A screenshot counts from the page's leftmost content, which lies this far left of zero. */
  private int overhang;

  /** A {@code careful} camera takes each screenshot until two in a row agree. */
  Camera(Tab tab, Target target, Measurement measurement, boolean careful) {
    this.careful = careful;
    this.tab = tab;
    this.target = target;
    this.measurement = measurement;
  }

  /** Leaves the page as it was, so that it can be measured again. */
  Picture photograph(Node root) {
    List<Box> leftOut = new ArrayList<>();
    for (Frame frame : measurement.nodes.keySet()) {
      List<Node> nodes = requireNonNull(measurement.nodes.get(frame));
      Box origin = nodes.getFirst().box();
      int[] moving =
          IntStream.range(0, nodes.size()).filter(i -> nodes.get(i).showsMovingImage()).toArray();
      for (JsonNode box : frame.call("pose", target.capture().mask(), moving)) {
        leftOut.add(new Offset((int) origin.x(), (int) origin.y()).applyTo(boxOf(box)));
      }
    }
    overhang = tab.main().call("overhang").asInt(0);
    Box page = new Offset(-overhang, 0).applyTo(Viewpoint.picturedPartOf(root));
    List<Picture.Screenshot> screenshots = new ArrayList<>();
    Viewpoint.bandsOf(page).forEach(band -> screenshots.add(take(band)));
    screenshots.addAll(tourScrollers(root, page));
    JsonNode covered = tab.main().call("liftCovers");
    if (covered.isArray()) {
      screenshots.add(take(Viewpoint.uncovered(boxOf(covered).intersection(page))));
    }
    measurement.nodes.keySet().forEach(frame -> frame.call("endPose"));
    return new Picture(screenshots, leftOut);
  }

  private List<Picture.Screenshot> tourScrollers(Node root, Box page) {
    List<Picture.Screenshot> screenshots = new ArrayList<>();
    Frame main = tab.main();
    for (JsonNode tour : main.call("planTours", MOST_SCROLLED_VIEWS)) {
      int index = tour.path("index").asInt(0);
      Node scroller = requireNonNull(measurement.nodes.get(main)).get(index);
      Box box = scroller.box();
      Box area =
          new Box(
                  Math.round(box.x()),
                  Math.round(box.y()),
                  Math.round(box.width()),
                  Math.min(Viewpoint.TALLEST, Math.round(box.height())))
              .intersection(page);
      int place = root.flatten().indexOf(scroller);
      for (JsonNode stop : area.area() > 0 ? tour.path("stops") : List.<JsonNode>of()) {
        JsonNode moved = main.call("scrollBox", index, stop);
        screenshots.add(
            take(
                new Viewpoint(
                    area,
                    place,
                    new Offset(moved.path(0).asInt(0), moved.path(1).asInt(0)),
                    false)));
      }
      main.call("scrollBox", index, tour.path("home"));
    }
    return screenshots;
  }

  /** Now and then, Chromium hands out a frame that lacks the content of a fixed bar. */
  private Picture.Screenshot take(Viewpoint viewpoint) {
    byte[] png = shoot(viewpoint);
    for (int retake = 0; careful && retake < MOST_RETAKES; retake++) {
      byte[] before = png;
      png = shoot(viewpoint);
      if (Arrays.equals(before, png)) {
        break;
      }
    }
    return new Picture.Screenshot(viewpoint, png);
  }

  private byte[] shoot(Viewpoint viewpoint) {
    tab.session.allow(target.capture().limit());
    return tab.screenshots.take(
        tab.session, new Offset(overhang, 0).applyTo(viewpoint.area()), target.view().scale());
  }

  private static Box boxOf(JsonNode numbers) {
    return new Box(
        numbers.path(0).asDouble(0),
        numbers.path(1).asDouble(0),
        numbers.path(2).asDouble(0),
        numbers.path(3).asDouble(0));
  }
}
