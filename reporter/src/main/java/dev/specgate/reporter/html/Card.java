package dev.specgate.reporter.html;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.lint.Flaw;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cause as the template shows it.
 *
 * @param level the badge: its severity, or why that does not count
 * @param tags the classes that filters select it by
 */
record Card(
    String level,
    String tags,
    boolean open,
    String kind,
    String id,
    String key,
    String selector,
    String property,
    List<Value> wants,
    Value got,
    String delta,
    String source,
    String rule,
    String note,
    String reach,
    List<String> variants,
    List<Picture> pictures,
    @Nullable Review review,
    String approve,
    String request) {

  private static final int LONGEST = 400;

  /** {@code chip} is the class that paints a colour's sample. */
  record Value(String text, String chip) {}

  record Picture(String side, String screen, String url) {}

  record Review(String approval, String reason) {}

  /** Makes the cards of one report. */
  static final class Maker {
    private final Crops crops;
    private final Styles styles;
    private final Filters filters;
    private int toOpen;

    /** The first {@code toOpen} cards are shown unfolded. */
    Maker(Crops crops, Styles styles, Filters filters, int toOpen) {
      this.toOpen = toOpen;
      this.crops = crops;
      this.styles = styles;
      this.filters = filters;
    }

    Card of(Change change, String level, @Nullable Review review) {
      Finding finding = change.finding();
      Set<String> tags = new LinkedHashSet<>();
      tags.add(filters.tag("Severity", level));
      tags.add(filters.tag("Kind", kind(finding)));
      change.sightings().stream()
          .map(sighting -> Plain.line(sighting.screen().screen()))
          .distinct()
          .forEach(screen -> tags.add(filters.tag("Screen", screen)));
      boolean approvable = review == null && finding.kind().approvable();
      return new Card(
          level,
          String.join(" ", tags),
          toOpen-- > 0 && review == null,
          kind(finding),
          line(finding.id()),
          line(finding.key()),
          line(finding.selector()),
          line(finding.property()),
          finding.kind() == Finding.Kind.LINT
              ? Stream.of(finding.want().split(" or ", 2)).map(this::value).toList()
              : List.of(value(finding.want())),
          value(finding.got()),
          finding.delta() == null ? "" : finding.delta().text(),
          finding.source() == null ? "" : line(Words.source(finding.source())),
          line(finding.rule()),
          line(finding.note()),
          Words.reach(change, Maker::line),
          change.variants().stream()
              .map(s -> line(s.screen().name() + ": " + Words.difference(s.finding())))
              .toList(),
          pictures(change),
          review,
          approvable
              ? "specgate approve " + Plain.argument(finding.id()) + " --reason \"<why>\""
              : "",
          review == null ? FixRequest.of(List.of(change)) : "");
    }

    private List<Picture> pictures(Change change) {
      List<Picture> pictures = new ArrayList<>();
      for (Change.Sighting seen : change.sightings()) {
        for (Crops.Side side : Crops.Side.values()) {
          crops
              .path(seen.screen(), seen.finding(), side)
              .ifPresent(path ->
                  pictures.add(
                      new Picture(
                          side == Crops.Side.WANT ? "Want" : "Got",
                          line(seen.screen().name()),
                          Crops.href(path))));
        }
        if (!pictures.isEmpty()) {
          break;
        }
      }
      return pictures;
    }

    private Value value(String text) {
      return new Value(
          line(text),
          Colour.parse(text).map(colour -> styles.set("--paint", colour.css())).orElse(""));
    }

    private static String kind(Finding finding) {
      return switch (finding.kind()) {
        case GUARD -> "Drift";
        case VERIFY, AUDIT -> "Figma";
        case LINT -> Flaw.names(finding.property()) ? "Layout" : "Design language";
        default -> "Audit";
      };
    }

    private static String line(@Nullable String text) {
      return Plain.line(requireNonNullElse(text, ""), LONGEST);
    }
  }
}
