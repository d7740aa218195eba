package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Twenty pages of one kind. */
enum Suite {
  APP(Site.GENTELELLA),
  STATIC(Site.SB_ADMIN),
  /** The static site behind a server that takes 300 ms for a page and 100 ms for anything else. */
  SLOW(Site.SB_ADMIN);

  private static final int PAGES = 20;

  private final Site site;

  Suite(Site site) {
    this.site = site;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  SiteServer serve(Path root) throws IOException {
    site.install(root);
    SiteServer server = new SiteServer(root.resolve(Site.SERVED));
    if (this == SLOW) {
      server.delay(".*", Duration.ofMillis(100));
      server.delay(".*\\.html", Duration.ofMillis(200));
    }
    return server;
  }

  /** A site with fewer than twenty pages repeats its first ones, as files of their own. */
  List<Shot> shots(Path root, SiteServer server) throws IOException {
    List<Shot> shots = new ArrayList<>();
    List<String> pages = site.pages();
    for (int i = 0; i < PAGES; i++) {
      String original = pages.get(i % pages.size());
      String page = i < pages.size() ? original : original + "-again";
      Folders.copy(root.resolve(site.file(original)), root.resolve(site.file(page)));
      shots.addAll(Shot.of(page, server.url() + site.path(page)));
    }
    return shots;
  }

  /** Adds markup to the head of each shot's page. */
  void edit(Path root, List<Shot> shots, String markup) throws IOException {
    for (String page : shots.stream().map(Shot::page).distinct().toList()) {
      Path file = root.resolve(site.file(page));
      Files.writeString(file, Files.readString(file).replace("</head>", markup + "\n</head>"));
    }
  }
}
