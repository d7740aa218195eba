package dev.specgate.testbed.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A Markdown table whose columns also line up in a terminal. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... headings) {
    rows.add(List.of(headings));
  }

  public void add(Object... cells) {
    rows.add(Stream.of(cells).map(String::valueOf).toList());
  }

  public static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  public void print() {
    if (rows.size() > 1) {
      List<String> lines = new ArrayList<>(rows.stream().map(this::line).toList());
      lines.add(1, lines.getFirst().replaceAll("[^|]", "-"));
      System.out.println("\n" + String.join("\n", lines));
    }
  }

  private String line(List<String> cells) {
    StringJoiner line = new StringJoiner(" | ", "| ", " |");
    for (int column = 0; column < cells.size(); column++) {
      line.add(cells.get(column) + " ".repeat(width(column) - cells.get(column).length()));
    }
    return line.toString();
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
  }
}
