package dev.specgate.engine.impact.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file pattern with {@code *}, {@code **}, {@code ?} and <code>{a,b}</code>. One that names a
 * folder covers all below it. Brackets and parentheses also stand for themselves, since routers use
 * them in folder names.
 *
 * @param text as it was written
 * @param prefix what every match starts with
 */
public record Glob(String text, String prefix, Pattern pattern) {
  private static final Pattern CLASS = Pattern.compile("\\[[!^]?(\\w-\\w|\\w)+]");
  private static final Pattern CHOICE = Pattern.compile("([@?+*])\\(([^()/]*\\|[^()/]*|\\w+)\\)");

  /** {@code text}, taken from {@code folder}. */
  public static Glob of(String folder, String text) {
    String glob = Slashed.join(folder, text.strip().replaceAll("\\\\(?![\\[\\]()])", "/"));
    glob = glob.replace("\\", "").replaceAll("(\\*\\*/)+", "**/");
    String prefix = glob.split("[*?{\\[]|[@+]\\(", 2)[0];
    return new Glob(text, prefix, Pattern.compile(regex(glob) + "(?:/.*)?", Pattern.DOTALL));
  }

  public boolean matches(String path) {
    return path.startsWith(prefix) && pattern.matcher(path).matches();
  }

  private static String regex(String glob) {
    StringBuilder regex = new StringBuilder(glob.isEmpty() ? ".*" : "");
    int braces = 0;
    for (int i = 0; i < glob.length(); i++) {
      char c = glob.charAt(i);
      Matcher group = (c == '[' ? CLASS : CHOICE).matcher(glob).region(i, glob.length());
      if (group.lookingAt()) {
        regex.append(c == '[' ? characterClass(group.group()) : choice(group));
        i = group.end() - 1;
      } else if (glob.startsWith("**/", i)) {
        regex.append("(?:.*/)?");
        i += 2;
      } else if (c == '*') {
        regex.append(glob.startsWith("**", i) ? ".*" : "[^/]*");
        while (glob.startsWith("**", i)) {
          i++;
        }
      } else if (c == '?') {
        regex.append("[^/]");
      } else if (c == '{') {
        braces++;
        regex.append("(?:");
      } else if (braces > 0 && (c == ',' || c == '}')) {
        braces -= c == '}' ? 1 : 0;
        regex.append(c == ',' ? '|' : ')');
      } else {
        regex.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
      }
    }
    return regex + ")".repeat(braces);
  }

  private static String characterClass(String written) {
    boolean backwards =
        Pattern.compile("(\\w)-(\\w)")
            .matcher(written)
            .results()
            .anyMatch(range -> range.group(1).compareTo(range.group(2)) > 0);
    String literal = Pattern.quote(written);
    return backwards ? literal : "(?:" + literal + "|" + written.replace('!', '^') + ")";
  }

  private static String choice(Matcher group) {
    String choices =
        Stream.of(group.group(2).split("\\|", -1))
            .map(Glob::regex)
            .collect(Collectors.joining("|"));
    return "(?:" + choices + ")" + group.group(1).replace("@", "");
  }
}
