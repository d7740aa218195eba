package dev.specgate.jenkins;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a build remembers of one step. It is not a record, since XStream cannot load those. */
public final class Report {
  private final String id;
  private final Mode mode;
  private final String project;
  private final @Nullable String shard;
  private final Outcome outcome;
  private final String headline;
  private final int changes;

  /** {@code project} is its folder in the workspace, and empty for the top. */
  Report(Archive archive, Mode mode, String project, @Nullable String shard, Overview overview) {
    this.id = archive.id();
    this.mode = mode;
    this.project = project;
    this.shard = shard;
    this.outcome = overview.outcome();
    this.headline = overview.headline();
    this.changes = overview.counts().changes();
  }

  public String getId() {
    return id;
  }

  public Outcome getOutcome() {
    return outcome;
  }

  public String getHeadline() {
    return headline;
  }

  public String getTitle() {
    return (mode == Mode.AUDIT ? "Audit" : "UI gate")
        + (project.isEmpty() ? "" : " of " + project)
        + (shard == null ? "" : ", shard " + shard);
  }

  int changes() {
    return changes;
  }

  boolean isShard() {
    return shard != null;
  }

  boolean gates(String folder) {
    return mode != Mode.AUDIT && project.equals(folder);
  }

  /** A step that is run again, as under {@code retry}, replaces its earlier report. */
  boolean replaces(Report earlier) {
    return mode == Mode.AUDIT
        ? earlier.mode == Mode.AUDIT && earlier.project.equals(project)
        : earlier.gates(project) && (shard == null || Objects.equals(shard, earlier.shard));
  }
}
