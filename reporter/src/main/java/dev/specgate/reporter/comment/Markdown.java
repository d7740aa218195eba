package dev.specgate.reporter.comment;

import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Untrusted text in GitHub's Markdown: it never becomes markup, a link or a mention. */
public final class Markdown {
  private static final int CODE_LENGTH = 120;
  private static final int PROSE_LENGTH = 400;
  private static final int BLOCK_LINES = 20;
  private static final String MARKUP = "\\`*_[]<>&|~$";

  /** What could end a code span or its table cell, or be taken for a tag by a lax renderer. */
  private static final Pattern UNFIT_FOR_BACKTICKS = Pattern.compile("[\\\\`|<]");

  /** GitHub links these after it has decoded entities, so only a word joiner stops it. */
  private static final Pattern LINKED =
      Pattern.compile("(?i)@|#(?=\\d)|gh-(?=\\d)|:(?=//)|www(?=\\.)");

  private Markdown() {}

  /** A value in a fixed-width font, fit for a table cell. */
  public static String code(String text) {
    String line = Plain.line(text, CODE_LENGTH).strip();
    if (line.isEmpty()) {
      return "*empty*";
    }
    return UNFIT_FOR_BACKTICKS.matcher(line).find()
        ? "<code>" + entities(unlinked(line)) + "</code>"
        : "`" + line + "`";
  }

  /** A sentence, fit for a table cell. It must not start a line. */
  public static String prose(String text) {
    return entities(unlinked(Plain.line(text, PROSE_LENGTH)));
  }

  /** Several lines as they are, such as an error with the app's output. */
  public static String block(String text) {
    List<String> lines =
        text.lines().map(line -> entities(Plain.line(line, PROSE_LENGTH))).toList();
    List<String> shown = new ArrayList<>(lines.subList(0, Math.min(lines.size(), BLOCK_LINES)));
    if (lines.size() > BLOCK_LINES) {
      shown.add("…");
    }
    return "<pre>" + String.join("\n", shown) + "</pre>";
  }

  /** {@code label} is Markdown already. */
  public static String link(String label, String url) {
    return "[" + label + "](" + address(url) + ")";
  }

  /** Wrapped in a link, which works in private repositories even where the picture does not. */
  static String image(String label, String url) {
    return link("!" + link(label, url), url);
  }

  private static String address(String url) {
    return Plain.line(url)
        .replace(" ", "%20")
        .replace("(", "%28")
        .replace(")", "%29")
        .replace("|", "%7C")
        .replace("<", "%3C");
  }

  private static String unlinked(String text) {
    return LINKED.matcher(text).replaceAll("$0\u2060");
  }

  private static String entities(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (MARKUP.indexOf(c) < 0) {
        safe.append(c);
      } else {
        safe.append("&#").append((int) c).append(';');
      }
    }
    return safe.toString();
  }
}
