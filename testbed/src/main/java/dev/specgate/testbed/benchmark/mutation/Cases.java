package dev.specgate.testbed.benchmark.mutation;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;

/**
 * A site's case file.
 *
 * @param files short names for the files that the cases edit
 * @param tuning the cases that specgate was developed against
 * @param heldOut the cases that were written after that
 */
public record Cases(Map<String, String> files, List<Case> tuning, List<Case> heldOut) {
  public static Cases of(Site site) throws IOException {
    try (InputStream in = Cases.class.getResourceAsStream(site.label() + ".jsonc")) {
      return Workspace.JSON
          .readerFor(Cases.class)
          .with(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .readValue(in);
    }
  }

  /** Makes the change of a tuning case in an installed site. */
  public void apply(String name, Path root) throws IOException {
    apply(tuning.stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow(), root);
  }

  /** Makes the change, and gives the rows that it calls for. */
  List<Edit.Expected> apply(Case change, Path root) throws IOException {
    List<Edit.Expected> expected = new ArrayList<>();
    for (Edit edit : change.edits()) {
      expected.add(edit.apply(root, files));
    }
    return expected.stream().filter(row -> !row.names().isEmpty()).toList();
  }
}
