package dev.specgate.reporter.run;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.store.Digest;
import dev.specgate.reporter.summary.Plain;
import org.jspecify.annotations.Nullable;

/**
 * What was measured.
 *
 * @param project tells this config's comment and check from others; empty for the only one
 * @param root the project's folder in the repository; empty for the top
 * @param head the commit that the verdict is for, when a CI host named it
 * @param base the commit that impact compared with
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Origin(
    String project,
    String root,
    @Nullable String head,
    @Nullable String base,
    @Nullable Integer pullRequest) {
  public static final Origin LOCAL = new Origin("", "", null, null, null);

  /** Unlike any job's name, since GitHub requires every check of a required name to pass. */
  public String checkName() {
    return "specgate/ui" + (project.isEmpty() ? "" : " (" + Plain.line(project, 80) + ")");
  }

  /** The project as a word that is safe in a ref and in a marker. */
  public String slug() {
    return project.isEmpty() ? "default" : Digest.of(project);
  }
}
