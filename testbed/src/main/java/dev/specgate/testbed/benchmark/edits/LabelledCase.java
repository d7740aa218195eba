package dev.specgate.testbed.benchmark.edits;

import java.nio.file.Path;
import java.util.List;

/**
 * A case with all that is known of it before guard runs.
 *
 * @param pictures the folder of its screenshots
 * @param rightLines the lines that a finding may name as its source
 */
record LabelledCase(
    Case change, Label label, Path pictures, String diff, List<Edit.Lines> rightLines) {
  String describe() {
    String heading =
        "%s %s/%s: %s: %s"
            .formatted(
                change.id(),
                change.site().label(),
                change.view().name(),
                change.edit().kind().label(),
                change.edit().summary());
    String evidence = label.describe() + (label.pixels() > 0 ? " " + pictures : "");
    return heading + "\n" + (diff + "\nlabel: " + evidence).indent(4);
  }
}
