package dev.specgate.testbed.benchmark.edits;

import static java.util.Objects.requireNonNull;

import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.SampleSite;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One installed site, and the source of its cases and their labels. */
final class SiteCases {
  private final SampleSite site;
  private final Path folder;
  private final Sources sources;
  private final LabelCache cache;
  private final Map<View, RandomEditor> editors = new HashMap<>();

  /** Installs the site into the folder. */
  SiteCases(SampleSite site, Path folder) throws IOException {
    this.site = site;
    this.folder = Folders.emptied(folder);
    site.install(folder);
    sources = Sources.read(folder);
    cache = LabelCache.of(site, sources);
    List<View> views = View.all(site);
    if (views.stream().anyMatch(view -> cache.matches(view).isEmpty())) {
      try (SiteServer server = new SiteServer(folder);
          Visitor visitor = new Visitor()) {
        for (View view : views) {
          visitor.open(server.url(), view);
          cache.put(view, visitor.matchRules(sources.declarations()));
        }
      }
    }
    for (View view : views) {
      editors.put(view, new RandomEditor(sources, view, cache.matches(view).orElseThrow()));
    }
  }

  Path folder() {
    return folder;
  }

  Case draw(int seed, int number) {
    Dice dice = new Dice(seed, number);
    View view = dice.pick(View.all(site));
    return new Case(seed, number, site, view, requireNonNull(editors.get(view)).draw(dice));
  }

  /** Takes screenshots of the cases that have no label yet, or of all if {@code afresh}. */
  List<LabelledCase> label(List<Case> cases, boolean afresh) throws IOException {
    List<Case> unlabelled =
        cases.stream().filter(change -> afresh || cache.label(change).isEmpty()).toList();
    if (!unlabelled.isEmpty()) {
      long start = System.nanoTime();
      photograph(unlabelled);
      System.err.printf(
          "Labelled %d edits to %s in %.0f s%n",
          unlabelled.size(), site.label(), (System.nanoTime() - start) / 1e9);
    }
    return cases.stream()
        .map(change ->
            new LabelledCase(
                change,
                cache.label(change).orElseThrow(),
                cache.folderOf(change),
                change.edit().diff(sources),
                change.edit().rightLines(sources)))
        .toList();
  }

  private void photograph(List<Case> cases) throws IOException {
    try (SiteServer server = new SiteServer(folder);
        Visitor visitor = new Visitor()) {
      // The browser then keeps what an edit leaves alone.
      server.validate();
      for (View view : cases.stream().map(Case::view).distinct().toList()) {
        Labeller labeller = new Labeller(visitor, server.url(), folder, view);
        for (Case change : cases) {
          if (change.view().equals(view)) {
            cache.put(change, labeller.label(change.edit()));
          }
        }
      }
    }
  }
}
