package dev.specgate.engine.store;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggestions for mistyped names. */
public final class Spelling {
  private static final int LISTED = 15;

  private Spelling() {}

  /** Whether {@code typed} is {@code name} but for case, one letter, or two that changed places. */
  public static boolean isSlip(String typed, String name) {
    String one = typed.toLowerCase(Locale.ROOT);
    String other = name.toLowerCase(Locale.ROOT);
    return new DamerauLevenshteinDistance(1).apply(one, other) >= 0;
  }

  /** A sentence that offers the nearest of {@code known}, and lists them when they are few. */
  public static String suggest(String typed, Collection<String> known) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String lower = typed.toLowerCase(Locale.ROOT);
    List<String> sorted = known.stream().sorted().toList();
    String list = sorted.size() > LISTED ? "" : " Known: " + String.join(", ", sorted) + ".";
    return sorted.stream()
        .min(Comparator.comparing(name -> distance.apply(lower, name.toLowerCase(Locale.ROOT))))
        .map(nearest -> "Did you mean \"" + nearest + "\"?" + list)
        .orElse("Remove it.");
  }
}
