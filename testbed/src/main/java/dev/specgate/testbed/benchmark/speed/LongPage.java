package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A generated list of styled rows, with a given number of elements. */
final class LongPage {
  private static final int CELLS = 12;
  private static final int ELEMENTS_A_ROW = 2 + CELLS * 4;
  private static final String HEAD =
      """
      <!doctype html>
      <style>
      body { margin: 0; font: 12px/16px sans-serif }
      .row { display: flex; gap: 4px; border-bottom: 1px solid #ddd }
      .cell { flex: 1; display: flex; align-items: center; gap: 2px; padding: 2px }
      i { width: 6px; height: 6px; border-radius: 50%; background: #2a7 }
      </style>
      """;

  private LongPage() {}

  static String html(int elements) {
    StringBuilder html = new StringBuilder(HEAD);
    for (int row = 0; row < elements / ELEMENTS_A_ROW; row++) {
      html.append("<div class=row><b>").append(row).append("</b>");
      for (int cell = 0; cell < CELLS; cell++) {
        html.append("<div class=cell><i></i><span>Item</span><b>")
            .append(row * CELLS + cell)
            .append("</b></div>");
      }
      html.append("</div>\n");
    }
    return html.toString();
  }

  /** Times a clean guard of 5,000 elements and of 50,000. */
  static void race(int rounds, Scoreboard board) throws IOException {
    SpecgateTool specgate = new SpecgateTool(Workspace.create("speed/long-page"));
    Path served = specgate.workspace().root().resolve(Site.SERVED);
    List<List<Timing>> timings = new ArrayList<>();
    try (SiteServer server = new SiteServer(served)) {
      for (int elements : List.of(5_000, 50_000)) {
        Folders.write(served.resolve(elements + ".html"), html(elements));
        List<Shot> shot =
            Shot.of("list-" + elements, server.url() + "/" + elements + ".html").subList(0, 1);
        specgate.baseline(shot);
        List<Timing> own = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
          own.add(specgate.time(shot, round == 0));
        }
        board.detail(elements + " elements", "generated", specgate, own, List.of());
        timings.add(own);
      }
    }
    board.scales("50000 elements", "generated", timings.getFirst(), timings.get(1));
  }
}
