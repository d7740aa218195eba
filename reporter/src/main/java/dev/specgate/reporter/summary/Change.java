package dev.specgate.reporter.summary;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One cause, with every screen that shows it.
 *
 * @param sightings never empty; the first is the most severe
 */
public record Change(List<Sighting> sightings) {
  /** The cause as one screen shows it. */
  public record Sighting(ScreenResult screen, Finding finding) {}

  /** Merges the screens' findings; the most severe come first, then the most widespread. */
  public static List<Change> across(List<ScreenResult> screens) {
    List<List<Sighting>> groups = new ArrayList<>();
    Map<String, List<Sighting>> byTrait = new HashMap<>();
    for (ScreenResult screen : screens) {
      for (Finding finding : screen.findings()) {
        List<String> traits = traits(finding);
        List<Sighting> group = null;
        for (String trait : traits) {
          List<Sighting> known = byTrait.get(trait);
          // Two findings on one screen were already told apart, with the page at hand.
          if (group == null && known != null && !isLast(screen, known)) {
            group = known;
          }
        }
        if (group == null) {
          group = new ArrayList<>();
          groups.add(group);
        }
        group.add(new Sighting(screen, finding));
        for (String trait : traits) {
          byTrait.putIfAbsent(trait, group);
        }
      }
    }
    return groups.stream()
        .map(g -> g.stream().sorted(Comparator.comparing(s -> s.finding().severity())).toList())
        .map(Change::new)
        .sorted(
            Comparator.comparing((Change change) -> change.finding().severity())
                .thenComparingInt(change -> -change.sightings.size()))
        .toList();
  }

  public Finding finding() {
    return sightings.getFirst().finding();
  }

  public boolean fails() {
    return finding().fails();
  }

  public List<String> screenNames() {
    return sightings.stream().map(sighting -> sighting.screen().name()).toList();
  }

  /** The most elements that follow from it on any one screen. */
  public int consequences() {
    return sightings.stream().mapToInt(s -> s.finding().consequences()).max().orElse(0);
  }

  /** The first sighting of each other pair of values, as a rule in {@code vw} or {@code em} has. */
  public List<Sighting> variants() {
    Set<String> seen = new HashSet<>();
    return sightings.stream().filter(s -> seen.add(values(s.finding()))).skip(1).toList();
  }

  private static boolean isLast(ScreenResult screen, List<Sighting> group) {
    return group.getLast().screen().name().equals(screen.name());
  }

  /** Findings that share a trait are one cause: the same declaration, or the same element. */
  private static List<String> traits(Finding finding) {
    String element = String.join("\0", finding.kind().name(), finding.id(), values(finding));
    Source source = finding.source();
    if (source == null && finding.rule() == null) {
      return List.of(element);
    }
    String where = source == null ? values(finding) : Words.source(source);
    return List.of(
        String.join("\0", finding.kind().name(), finding.property(), finding.rule(), where),
        element);
  }

  private static String values(Finding finding) {
    return finding.want() + "\0" + finding.got();
  }
}
