package dev.specgate.jenkins;

import hudson.AbortException;
import hudson.FilePath;
import hudson.model.Run;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gates that one project went through, in this build and the job's earlier ones. */
record Gates(Run<?, ?> run, String project) {
  private static final int BUILDS_SEARCHED = 20;

  void unpackShards(FilePath parent) throws IOException, InterruptedException {
    List<Archive> shards = in(run, true);
    for (Archive shard : shards) {
      shard.unpack(parent.child(shard.id()));
    }
    // With none, specgate still runs, and tells the pull request that nothing was compared.
    if (shards.isEmpty()) {
      parent.mkdirs();
    }
  }

  Archive toAccept(@Nullable String number) throws AbortException {
    for (Run<?, ?> candidate :
        number == null ? run.getParent().getBuilds().limit(BUILDS_SEARCHED) : numbered(number)) {
      Optional<Archive> whole = in(candidate, false).stream().findFirst();
      if (whole.isPresent()) {
        return whole.get();
      }
    }
    throw new AbortException(
        (number == null
                ? "No recent build of this job has a"
                : "This job has no build " + number + " with a")
            + " specgate result to accept. Run the gate first.");
  }

  private List<Run<?, ?>> numbered(String number) {
    Run<?, ?> found =
        number.matches("\\d{1,9}")
            ? run.getParent().getBuildByNumber(Integer.parseInt(number))
            : null;
    return found == null ? List.of() : List.of(found);
  }

  private List<Archive> in(Run<?, ?> build, boolean shards) {
    return ReportAction.reportsOf(build).stream()
        .filter(report -> report.gates(project) && report.isShard() == shards)
        .map(report -> new Archive(build, report.getId()))
        .toList();
  }
}
