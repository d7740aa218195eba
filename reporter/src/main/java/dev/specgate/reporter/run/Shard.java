package dev.specgate.reporter.run;

import dev.specgate.engine.Fault;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of {@code count} machines that share a run, counted from 1. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  private static final int MAX_COUNT = 256;
  private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,4})\\s*/\\s*(\\d{1,4})\\s*");

  public Shard {
    if (index < 1 || index > count || count > MAX_COUNT) {
      throw malformed(index + "/" + count);
    }
  }

  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw malformed(text);
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Neighbours stay together, so that a shard starts few apps. Sizes differ by one at most. */
  public <T> List<T> share(List<T> all) {
    return all.subList(start(index - 1, all.size()), start(index, all.size()));
  }

  public String label() {
    return index + "/" + count;
  }

  private int start(int before, int size) {
    return (before * size + count - 1) / count;
  }

  private static Fault malformed(String text) {
    return Fault.input(
        "\"%s\" is not a shard. Write I/N with 1 <= I <= N <= %d, such as 2/4."
            .formatted(text, MAX_COUNT));
  }
}
