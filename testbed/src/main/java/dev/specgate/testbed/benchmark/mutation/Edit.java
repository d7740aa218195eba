package dev.specgate.testbed.benchmark.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One change to one file. It replaces {@code from} or {@code pattern} with {@code to}, or else
 * {@code add}s a declaration to a rule, {@code drop}s one, or makes the file a {@code copyOf}
 * another.
 *
 * @param file a short name from the case file's table, or a path
 * @param in starts of lines, found one after another, that lead to the place
 * @param all whether every match of the pattern is replaced, and not only the first
 * @param names the properties that would tell the author what they changed; empty when the edit
 *     should give no row of its own
 * @param winners starts of the rules that now decide the value, when the edit itself does not
 */
record Edit(
    String file,
    List<String> in,
    @Nullable String from,
    @Nullable String pattern,
    @Nullable String to,
    boolean all,
    @Nullable String add,
    @Nullable String drop,
    @Nullable String copyOf,
    List<String> names,
    List<String> winners) {

  /** Lines of a file, both ends included. */
  record Span(String path, int first, int last) {
    boolean holds(JsonNode source) {
      int line = source.path("line").asInt();
      return source.path("path").asString().equals(path) && line >= first && line <= last;
    }

    @Override
    public String toString() {
      return path + ":" + first + (last == first ? "" : "-" + last);
    }
  }

  /** The row that an applied edit calls for, and the lines that it may rightly name. */
  record Expected(List<String> names, boolean css, List<Span> lines) {}

  Edit {
    in = requireNonNullElse(in, List.of());
    names = requireNonNullElse(names, List.of());
    winners = requireNonNullElse(winners, List.of());
  }

  Expected apply(Path root, Map<String, String> files) throws IOException {
    String path = files.getOrDefault(file, file);
    List<Span> lines = new ArrayList<>(List.of(change(root, path)));
    for (String other : files.values()) {
      for (String rule : winners) {
        String text = Files.readString(root.resolve(other));
        Matcher start = lineStart(rule).matcher(text);
        if (start.find()) {
          lines.add(span(other, text, start.start(), text.indexOf('}', start.start())));
        }
      }
    }
    return new Expected(names, path.endsWith("css"), lines);
  }

  private Span change(Path root, String path) throws IOException {
    if (copyOf != null) {
      Folders.copy(root.resolve(copyOf), root.resolve(path));
      return new Span(path, 1, 1);
    }
    String text = Files.readString(root.resolve(path));
    int place = 0;
    for (String anchor : in) {
      place = found(lineStart(anchor), text, place).start();
    }
    Matcher old = found(target(), text, place);
    String fresh = add == null ? requireNonNullElse(to, "") : "  " + add + "\n}";
    String replacement = pattern == null ? Matcher.quoteReplacement(fresh) : fresh;
    Matcher rest = target().matcher(text.substring(place));
    String changed =
        text.substring(0, place)
            + (all ? rest.replaceAll(replacement) : rest.replaceFirst(replacement));
    Files.writeString(root.resolve(path), changed);
    if (drop != null) {
      // The line is gone, so the rule that lost it is the nearest true answer.
      return span(path, changed, place, changed.indexOf('}', old.start()));
    }
    int end = add == null ? old.end() + changed.length() - text.length() : old.start();
    return span(path, changed, old.start(), end);
  }

  private Pattern target() {
    if (pattern != null) {
      return Pattern.compile(pattern, Pattern.DOTALL);
    }
    if (drop != null) {
      return Pattern.compile(" *" + Pattern.quote(drop) + "\n?");
    }
    return Pattern.compile(add == null ? requireNonNull(from) : "}", Pattern.LITERAL);
  }

  private Matcher found(Pattern sought, String text, int start) {
    Matcher matcher = sought.matcher(text);
    if (!matcher.find(start)) {
      throw Fault.input(file + " has no " + sought + " after " + in + ". Correct the case.");
    }
    return matcher;
  }

  private static Pattern lineStart(String text) {
    return Pattern.compile("^[ \t]*" + Pattern.quote(text), Pattern.MULTILINE);
  }

  private static Span span(String path, String text, int start, int end) {
    return new Span(path, lineAt(text, start), lineAt(text, end));
  }

  private static int lineAt(String text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }
}
