package dev.specgate.testbed.benchmark.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Npm;
import dev.specgate.testbed.sites.Site;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Confirms that a defect changes pixels and that a refactor changes none. A confirmed case is
 * remembered, so that only new and edited ones cost screenshots.
 */
final class Labels {
  private final Site site;
  private final Workspace workspace;
  private final Camera camera;
  private final Map<String, byte[]> originals = new HashMap<>();

  Labels(Site site, Workspace workspace, Camera camera) {
    this.site = site;
    this.workspace = workspace;
    this.camera = camera;
  }

  /** Starts and ends with the site unchanged. */
  boolean confirm(Cases cases, Case change) throws IOException {
    String identity = site.label() + change;
    Path memo =
        Npm.cache()
            .resolve("labels")
            .resolve(UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
    if (Files.exists(memo)) {
      return true;
    }
    String view = change.page() + "." + change.viewport();
    byte[] before = originals.get(view);
    if (before == null) {
      before = picture(change);
      originals.put(view, before);
    }
    cases.apply(change, workspace.root());
    long pixels = Camera.difference(before, picture(change));
    workspace.reset();
    boolean confirmed = change.defect() == (pixels > 0);
    System.out.println(
        (confirmed ? "label " : "MISLABELLED ")
            + site.label()
            + "/"
            + change.name()
            + ": "
            + pixels
            + " pixels differ");
    if (confirmed) {
      Folders.write(memo, pixels + "\n");
    }
    return confirmed;
  }

  private byte[] picture(Case change) throws IOException {
    site.build(workspace.root());
    try (SiteServer server = new SiteServer(workspace.root().resolve(Site.SERVED))) {
      return camera.still(
          server.url() + site.path(change.page()),
          requireNonNull(Workspace.VIEWPORTS.get(change.viewport())));
    }
  }
}
