package dev.specgate.figma.bridge;

import dev.specgate.engine.design.Revision;
import dev.specgate.figma.FigmaSource;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The files that are open in Figma's desktop app. It takes a port when it is first asked. */
public final class BridgeSource implements FigmaSource, AutoCloseable {
  /** Turns the bridge on. It is no part of the config, since CI has no Figma to run a plugin. */
  public static final String VARIABLE = "FIGMA_BRIDGE";

  /** The plugin looks for new processes twice a second, or more seldom in a hidden window. */
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  private final PluginFolder folder;
  private @Nullable Listener listener;

  public BridgeSource(PluginFolder folder) {
    this.folder = folder;
  }

  /** A plugin is told no version, so every look at the file is a revision of its own. */
  @Override
  public Revision revision(String file) {
    plugin(file);
    return new Revision("live", Instant.now().toString());
  }

  @Override
  public Map<String, JsonNode> nodes(String file, Revision revision, Collection<String> ids) {
    return each(file, ids, "document", document -> document);
  }

  @Override
  public Map<String, byte[]> renders(String file, Revision revision, Collection<String> ids) {
    return each(file, ids, "png", png -> Base64.getMimeDecoder().decode(png.asString("")));
  }

  @Override
  public synchronized void close() {
    if (listener != null) {
      listener.close();
    }
  }

  private <T> Map<String, T> each(
      String file, Collection<String> ids, String want, Function<JsonNode, T> read) {
    Plugin plugin = plugin(file);
    Map<String, T> found = new HashMap<>();
    for (String id : ids) {
      JsonNode answer = plugin.ask(want, id);
      if (!answer.isMissingNode()) {
        found.put(id, read.apply(answer));
      }
    }
    return found;
  }

  private Plugin plugin(String file) {
    Listener open = listener();
    return open.await(file, PATIENCE).orElseThrow(() -> Outage.fault(open.absence(file)));
  }

  private synchronized Listener listener() {
    if (listener == null) {
      listener = Listener.open(folder.pairing());
    }
    return listener;
  }
}
