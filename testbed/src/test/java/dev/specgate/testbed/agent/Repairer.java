package dev.specgate.testbed.agent;

import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Stands in for an agent. It has the report and the working tree, and knows no defect or history.
 */
record Repairer(Scratch project) {
  private static final Pattern VALUE =
      Pattern.compile("\\w+ \\S+ (\\S+): want (.+), got .+ at (\\S+):(\\d+) in `.*");
  private static final Pattern MISSING =
      Pattern.compile(
          "\\w+ (\\S+) presence: .* at (\\S+):(\\d+)\\..* Design: .*x([\\d.]+) bg=(#\\w+).*");
  private static final Pattern PICTURE =
      Pattern.compile("\\w+ (\\S+) image: want layer \"(.+?)\".*");
  private static final Pattern SRC = Pattern.compile("src=\"([^\"]*/)");

  void follow(String report) {
    report.lines().filter(line -> line.matches("(HIGH|MEDIUM) .*")).forEach(this::fix);
  }

  private void fix(String line) {
    Matcher value = VALUE.matcher(line);
    Matcher missing = MISSING.matcher(line);
    Matcher picture = PICTURE.matcher(line);
    if (picture.matches()) {
      swapPicture(picture.group(1), picture.group(2));
    } else if (missing.matches()) {
      String element =
          "<div data-fig=\"%s\" style=\"height: %spx; background: %s\"></div>"
              .formatted(missing.group(1), missing.group(4), missing.group(5));
      edit(missing.group(2), Integer.parseInt(missing.group(3)), old -> element + old);
    } else if (value.matches()) {
      edit(
          value.group(3),
          Integer.parseInt(value.group(4)),
          old -> value.group(1) + ": " + value.group(2) + ";");
    } else {
      throw new AssertionError("This says too little to act on: " + line);
    }
  }

  /** Finds the element by its key, and takes the file beside its picture that the layer names. */
  private void swapPicture(String key, String layer) {
    String[] hit = project.git("grep", "-nF", "data-fig=\"" + key + "\"").split(":", 3);
    Matcher folder = SRC.matcher(hit[2]);
    if (folder.find()) {
      Path pictures = project.path(hit[0]).resolveSibling(folder.group(1));
      List<String> words = List.of(layer.toLowerCase(Locale.ROOT).split(" "));
      String file =
          Stream.of(pictures.toFile().list())
              .filter(name -> words.contains(name.replaceFirst("\\..*", "")))
              .findFirst()
              .orElseThrow();
      edit(
          hit[0],
          Integer.parseInt(hit[1]),
          old -> old.replaceFirst(SRC + "[^\"]*", "src=\"$1" + file));
    }
  }

  private void edit(String file, int line, UnaryOperator<String> change) {
    List<String> lines = new ArrayList<>(project.read(file).lines().toList());
    lines.set(line - 1, change.apply(lines.get(line - 1)));
    project.write(file, String.join("\n", lines) + "\n");
  }
}
