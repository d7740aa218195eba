package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import java.util.List;

/** One page at one viewport. */
record Shot(String page, String viewport, String url, int width, int height) {
  static List<Shot> of(String page, String url) {
    return Workspace.VIEWPORTS.entrySet().stream()
        .map(size ->
            new Shot(page, size.getKey(), url, size.getValue().width(), size.getValue().height()))
        .toList();
  }

  String name() {
    return page + "." + viewport;
  }
}
