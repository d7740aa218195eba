package dev.specgate.testbed.benchmark.edits;

import dev.specgate.testbed.sites.SampleSite;
import java.util.List;

/**
 * The edit with a given number in the endless series of a seed, and the view that it is seen in.
 */
record Case(int seed, int number, SampleSite site, View view, Edit edit) {
  /** The sites take turns, so any number of cases covers them evenly. */
  static SampleSite siteOf(int number) {
    List<SampleSite> sites = List.of(SampleSite.values());
    return sites.get((number - 1) % sites.size());
  }

  static String id(int seed, int number) {
    return seed + "-" + number;
  }

  String id() {
    return id(seed, number);
  }
}
