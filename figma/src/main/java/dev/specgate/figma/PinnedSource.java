package dev.specgate.figma;

import dev.specgate.engine.design.Revision;
import java.util.Collection;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Lets several libraries read one revision of each file.
 *
 * @param pins each file's revision; a file that has none gains its present one
 */
public record PinnedSource(FigmaSource source, Map<String, Revision> pins) implements FigmaSource {
  @Override
  public Revision revision(String file) {
    return pins.computeIfAbsent(file, source::revision);
  }

  @Override
  public Map<String, JsonNode> nodes(String file, Revision revision, Collection<String> ids) {
    return source.nodes(file, revision, ids);
  }

  @Override
  public Map<String, byte[]> renders(String file, Revision revision, Collection<String> ids) {
    return source.renders(file, revision, ids);
  }
}
