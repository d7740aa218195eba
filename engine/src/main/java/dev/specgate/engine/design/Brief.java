package dev.specgate.engine.design;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * How a design is to be held against a page.
 *
 * @param map each key with its layer's id; empty when pairing is left to specgate alone
 * @param ignore names or ids of layers that the page is not meant to have
 */
public record Brief(Map<String, String> map, List<String> ignore, Profile profile) {
  /** What a mock-up draws of the phone around the page. */
  private static final Pattern DEVICE =
      Pattern.compile(
          "(?i)status[ _-]?bar|home[ _-]?indicator|gesture[ _-]?bar|dynamic island|\\bnotch\\b");

  public static Brief of(Config config, Target target) {
    Map<String, String> map = new LinkedHashMap<>();
    target
        .view()
        .map()
        .forEach((key, mapping) -> {
          try {
            map.put(key, FrameId.nodeId(mapping.node()));
          } catch (Fault e) {
            throw Fault.input(
                Project.CONFIG + ", " + target.name() + ", key \"" + key + "\": " + e.getMessage());
          }
        });
    return new Brief(map, config.figma().ignore(), config.tolerances().designProfile());
  }

  /** A key on or in a layer says that the page has it, whatever its name. */
  public boolean ignores(Node layer) {
    String id = Design.id(layer);
    String name = Design.name(layer);
    return (ignore.contains(name)
            || ignore.contains(id)
            || ignore.contains(id.replace(':', '-'))
            || DEVICE.matcher(name).find())
        && layer.flatten().stream().noneMatch(part -> map.containsValue(Design.id(part)));
  }
}
