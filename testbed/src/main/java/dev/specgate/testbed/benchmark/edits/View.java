package dev.specgate.testbed.benchmark.edits;

import static java.util.Objects.requireNonNull;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.SampleSite;
import java.util.List;

/** One page of a site, at one viewport. */
record View(String page, String viewport) {
  static List<View> all(SampleSite site) {
    return site.pages().stream()
        .flatMap(page -> Workspace.VIEWPORTS.keySet().stream().map(size -> new View(page, size)))
        .toList();
  }

  String name() {
    return page + "." + viewport;
  }

  String file() {
    return page + ".html";
  }

  Workspace.Size size() {
    return requireNonNull(Workspace.VIEWPORTS.get(viewport));
  }
}
