package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports an uncaught error that the old page did not have, even where it draws the same. */
final class ScriptErrors {
  /** A minifier's names and all numbers change from build to build, for one and the same error. */
  private static final Pattern INCIDENTAL =
      Pattern.compile("(?<![\\w$])[\\w$]{1,2}(?![\\w$])|\\d+");

  private ScriptErrors() {}

  static void examine(Scene scene) {
    Link root = scene.links.getFirst();
    if (scene.formatOne) {
      return;
    }
    Set<String> known = errorsOf(root.want).map(ScriptErrors::kindOf).collect(Collectors.toSet());
    for (String error : errorsOf(root.got).toList()) {
      if (known.add(kindOf(error))) {
        Suspect suspect =
            scene.add(
                new Suspect(
                    root,
                    new Suspect.Change("script-error", "none", error, Difference.OTHER),
                    Property.Moves.NOTHING));
        suspect.showsBeyondPicture();
        suspect.note = "A script of the page throws this, and nothing catches it.";
      }
    }
  }

  private static Stream<String> errorsOf(Node root) {
    return root.value(Property.SCRIPT_ERRORS).lines();
  }

  private static String kindOf(String error) {
    return INCIDENTAL.matcher(error).replaceAll("_");
  }
}
