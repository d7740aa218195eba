package dev.specgate.reporter.comment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Markdown blocks that stay within a number of bytes by dropping whole rows. */
final class Blocks {
  private static final int NAMES_ON_A_LINE = 40;

  private Blocks() {}

  /** As many rows as fit after {@code head}, then a count of the others. Empty for no items. */
  static <T> String rows(String head, List<T> items, Function<T, String> row, int budget) {
    if (items.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder(head);
    int room = budget - bytes(head) - bytes(leftOut(items.size()));
    int shown = 0;
    for (T item : items) {
      String line = row.apply(item) + "\n";
      room -= bytes(line);
      if (room < 0) {
        break;
      }
      text.append(line);
      shown++;
    }
    return text + (shown == items.size() ? "" : leftOut(items.size() - shown));
  }

  /** {@code title} is our own words. Empty for an empty body. */
  static String folded(String title, String body) {
    return body.isEmpty()
        ? ""
        : "<details><summary>" + title + "</summary>\n\n" + body.strip() + "\n\n</details>";
  }

  /** Those that are not empty, with a blank line between them. */
  static String join(List<String> blocks) {
    return blocks.stream()
        .filter(block -> !block.isEmpty())
        .map(String::strip)
        .collect(Collectors.joining("\n\n"));
  }

  static String screens(List<String> names) {
    return Words.list(names.stream().map(Markdown::code).toList());
  }

  /** Many names on a line, those of one screen together: {@code cart (mobile, desktop)}. */
  static String allScreens(List<String> names) {
    Map<String, List<String>> byScreen = new LinkedHashMap<>();
    for (String name : names) {
      String[] parts = name.split("/", 2);
      byScreen
          .computeIfAbsent(parts[0], _ -> new ArrayList<>())
          .addAll(List.of(parts).subList(1, parts.length));
    }
    return Words.list(
        byScreen.entrySet().stream()
            .map(screen ->
                Markdown.code(screen.getKey())
                    + (screen.getValue().isEmpty()
                        ? ""
                        : " (" + Markdown.prose(String.join(", ", screen.getValue())) + ")"))
            .toList(),
        NAMES_ON_A_LINE);
  }

  static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  private static String leftOut(int count) {
    return "\n*" + count + " more left out; the result folder has them all.*\n";
  }
}
