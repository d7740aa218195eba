package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What a lock keeps of a page's paint: enough to notice a change, and too little to show it. */
public record Fingerprint(List<Entry> entries) {
  /**
   * One screenshot.
   *
   * @param regions the print of each of its regions, with commas between. One that equals the print
   *     before it is left empty.
   */
  public record Entry(Viewpoint viewpoint, String digest, String regions) {
    /** Throws an {@link IllegalArgumentException} when the text is damaged. */
    List<RegionPrint> prints() {
      List<RegionPrint> prints = new ArrayList<>();
      for (String text : regions.split(",", -1)) {
        prints.add(
            text.isEmpty() && !prints.isEmpty() ? prints.getLast() : RegionPrint.parse(text));
      }
      return prints;
    }
  }

  public static Fingerprint of(Node root, Picture picture) {
    List<Node> nodes = root.flatten();
    return new Fingerprint(picture.screenshots().stream().map(shot -> entry(nodes, shot)).toList());
  }

  /** Whether not one pixel differs. A no may still be mere rounding. */
  public boolean isExactly(Picture picture) {
    return entries.stream()
        .map(entry -> List.of(entry.viewpoint.area(), entry.digest))
        .toList()
        .equals(
            picture.screenshots().stream()
                .map(shot -> List.of(shot.viewpoint().area(), shot.digest()))
                .toList());
  }

  private static Entry entry(List<Node> nodes, Picture.Screenshot screenshot) {
    Viewpoint viewpoint = screenshot.viewpoint();
    Pixels pixels = Pixels.of(screenshot);
    StringJoiner regions = new StringJoiner(",");
    String last = "";
    for (Region region : Regions.of(nodes.get(viewpoint.scroller()), viewpoint)) {
      String text = RegionPrint.of(region, pixels, Offset.NONE).text();
      regions.add(text.equals(last) ? "" : text);
      last = text;
    }
    return new Entry(viewpoint, screenshot.digest(), regions.toString());
  }
}
