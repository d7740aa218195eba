package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes a suspect of each changed entry of {@link Property#DETAILS}. Only pixels can convict one.
 */
final class Details {

  private Details() {}

  static void examine(Scene scene) {
    for (Link link : scene.formatOne ? List.<Link>of() : scene.links) {
      if (link.differs(Property.DETAILS)) {
        Map<String, String> want = of(link.want);
        Map<String, String> got = of(link.got);
        Stream.concat(got.keySet().stream(), want.keySet().stream())
            .distinct()
            .filter(name -> !Objects.equals(want.get(name), got.get(name)))
            .forEach(name ->
                suspect(
                    scene,
                    link,
                    name,
                    want.getOrDefault(name, unset(name)),
                    got.getOrDefault(name, unset(name))));
      }
    }
  }

  /** A name such as {@code ::first-line color} starts with the part that has the property. */
  private static void suspect(Scene scene, Link link, String name, String want, String got) {
    int space = name.lastIndexOf(' ');
    String property = name.substring(space + 1);
    Difference difference =
        Difference.between(
                Property.named(property).orElse(Property.DETAILS), want, got, scene.profile, null)
            .orElse(null);
    Suspect suspect =
        Suspect.ofDetail(link, new Suspect.Change(property, want, got, difference), space >= 0);
    suspect.note = space < 0 ? null : "In its " + name.substring(0, space) + ".";
    link.suspects.add(scene.add(suspect));
  }

  private static String unset(String name) {
    return Property.named(name.substring(name.lastIndexOf(' ') + 1))
        .map(Property::initial)
        .orElse("unset");
  }

  private static Map<String, String> of(Node node) {
    Map<String, String> details = new LinkedHashMap<>();
    for (String entry : node.value(Property.DETAILS).split("; ", -1)) {
      int colon = entry.indexOf(": ");
      if (colon > 0) {
        details.put(entry.substring(0, colon), entry.substring(colon + 2));
      }
    }
    return details;
  }
}
