package dev.specgate.engine.design.mark;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text as it reads. */
public final class Wording {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");
  private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\p{N}'’])\\p{L}");

  private Wording() {}

  public static String shown(Node run) {
    String text = requireNonNullElse(run.text(), "");
    return switch (run.value(Property.TEXT_TRANSFORM)) {
      case "uppercase" -> text.toUpperCase(Locale.ROOT);
      case "lowercase" -> text.toLowerCase(Locale.ROOT);
      case "capitalize" ->
          WORD_START.matcher(text).replaceAll(m -> m.group().toUpperCase(Locale.ROOT));
      default -> text;
    };
  }

  /** Without white space, which Figma and HTML treat differently. */
  static String tight(String text) {
    return SPACE.matcher(text).replaceAll("");
  }

  /** The form in which two texts count as the same one. */
  public static String folded(String text) {
    return tight(text).toLowerCase(Locale.ROOT).replace('’', '\'').replace("…", "...");
  }

  public static String oneLine(String text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }
}
