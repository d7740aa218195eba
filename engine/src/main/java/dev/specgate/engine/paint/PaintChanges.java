package dev.specgate.engine.paint;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the pixels of two pages differ.
 *
 * @param inPlace with each pixel compared to the one in the same place
 * @param afterMoving what is left of that once each node's pixels have followed the node
 * @param compared the part of the page, and of each scrolling box, that both sides show. The keys
 *     are nodes of the old tree.
 */
public record PaintChanges(
    List<PixelChange> inPlace, List<PixelChange> afterMoving, Map<Node, Box> compared) {

  /**
   * Compares each view of the old page with its counterpart.
   *
   * @param partners gives the new tree's node for one of the old tree
   * @param shifts tells how far the pixels of a node of the old tree have moved
   * @param slack how many pixels something may move without the change being stark
   */
  public static PaintChanges between(
      List<View> want,
      List<View> got,
      Function<Node, @Nullable Node> partners,
      Function<Node, Offset> shifts,
      int slack) {
    PaintChanges all = new PaintChanges(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
    Map<Series, List<View>> gotViews = bySeries(got);
    bySeries(want)
        .forEach((series, views) -> {
          List<View> twins =
              gotViews.getOrDefault(
                  new Series(partners.apply(views.getFirst().base), series.uncovered), List.of());
          for (int i = 0; i < Math.min(views.size(), twins.size()); i++) {
            View view = views.get(i);
            View twin = twins.get(i);
            all.compared.merge(view.base, view.shown().intersection(twin.shown()), Box::union);
            if (view.digest == null || !view.digest.equals(twin.digest)) {
              new ViewComparison(view, twin, slack).compare(shifts, all.inPlace, all.afterMoving);
            }
          }
        });
    return all;
  }

  /** Views that follow one another: the bands of the page, or the stops of one scrolling box. */
  private record Series(@Nullable Node base, boolean uncovered) {}

  private static Map<Series, List<View>> bySeries(List<View> views) {
    return views.stream()
        .collect(
            groupingBy(
                view -> new Series(view.base, view.viewpoint.uncovered()),
                LinkedHashMap::new,
                toList()));
  }
}
