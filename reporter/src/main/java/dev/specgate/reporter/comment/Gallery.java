package dev.specgate.reporter.comment;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.summary.Change;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Crops in a comment. They are few, since each is a request to GitHub and a scroll for the reader.
 */
final class Gallery {
  private final Crops crops;
  private final Links links;

  Gallery(Crops crops, Links links) {
    this.crops = crops;
    this.links = links;
  }

  /** Want beside got for the first {@code most} changes that have pictures. */
  List<String> pairs(
      List<Change> changes, Function<Finding, String> subject, List<String> titles, int most) {
    List<String> blocks = new ArrayList<>();
    for (Change change : changes) {
      if (blocks.size() == most) {
        break;
      }
      change.sightings().stream()
          .map(sighting ->
              pair(sighting, subject.apply(sighting.finding()), titles, changes.size() > 1))
          .filter(block -> !block.isEmpty())
          .findFirst()
          .ifPresent(blocks::add);
    }
    return blocks;
  }

  /** New screens side by side. */
  String screens(List<ScreenResult> screens, int most) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (ScreenResult screen : screens) {
      if (cells.size() < most) {
        image(screen, Crops.WHOLE_SCREEN, Crops.Side.GOT, "new screen")
            .ifPresent(image -> cells.put(Markdown.code(screen.name()), image));
      }
    }
    return table(cells);
  }

  private String pair(
      Change.Sighting sighting, String subject, List<String> titles, boolean named) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (Crops.Side side : Crops.Side.values()) {
      String title = titles.get(side == Crops.Side.WANT ? 0 : 1);
      image(sighting.screen(), subject, side, title).ifPresent(image -> cells.put(title, image));
    }
    if (cells.isEmpty() || !named) {
      return table(cells);
    }
    return ChangeTable.subject(sighting.finding())
        + " "
        + ChangeTable.values(sighting.finding())
        + " on "
        + Markdown.code(sighting.screen().name())
        + "\n\n"
        + table(cells);
  }

  private Optional<String> image(
      ScreenResult screen, String subject, Crops.Side side, String label) {
    return crops
        .path(screen, subject, side)
        .flatMap(links.picture())
        .map(url -> Markdown.image(label, url));
  }

  private static String table(Map<String, String> cells) {
    return cells.isEmpty()
        ? ""
        : "| %s |\n|%s\n| %s |"
            .formatted(
                String.join(" | ", cells.keySet()),
                "---|".repeat(cells.size()),
                String.join(" | ", cells.values()));
  }
}
