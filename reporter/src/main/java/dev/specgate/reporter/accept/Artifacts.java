package dev.specgate.reporter.accept;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.kohsuke.github.GHArtifact;
import org.kohsuke.github.GHEvent;
import org.kohsuke.github.GHWorkflowRun;

/** The result folders that the Action keeps with a pull request's runs. */
final class Artifacts {
  /** A project's whole result. A shard's name goes on after a dot. */
  private static final Pattern NAME = Pattern.compile("specgate-result[^.]*");

  private static final long MAX_BYTES = 512L << 20;

  private Artifacts() {}

  /** The newest of each project for the branch's head, as the person who asked could see them. */
  static List<Measured> of(Branch branch, Instant asked) throws IOException {
    Collection<GHArtifact> found = newest(branch, branch.head);
    if (found.isEmpty() && !branch.measured().equals(branch.head)) {
      found = newest(branch, branch.measured());
    }
    if (found.isEmpty()) {
      throw Fault.input(
          "The head commit "
              + branch.head.substring(0, 7)
              + " has no result yet: the branch has moved, or its run has not ended. Wait for the run, read its result, and accept again.");
    }
    List<Measured> runs = new ArrayList<>();
    for (GHArtifact artifact : found) {
      if (artifact.getCreatedAt().toInstant().isAfter(asked)) {
        throw Fault.input(
            "The head commit was measured after this comment was written. Read the new result, and accept again.");
      }
      runs.add(read(artifact));
    }
    return runs;
  }

  private static Collection<GHArtifact> newest(Branch branch, String commit) throws IOException {
    Map<String, GHArtifact> byName = new TreeMap<>();
    for (GHWorkflowRun run :
        branch
            .repository
            .queryWorkflowRuns()
            .event(GHEvent.PULL_REQUEST)
            .headSha(commit)
            .list()
            .withPageSize(100)
            .toList()) {
      boolean ours =
          Branch.isSame(branch.repository, run.getHeadRepository())
              && branch.name.equals(run.getHeadBranch());
      for (GHArtifact artifact :
          ours ? run.listArtifacts().withPageSize(100).toList() : List.<GHArtifact>of()) {
        GHArtifact other = byName.get(artifact.getName());
        if (NAME.matcher(artifact.getName()).matches()
            && (other == null
                || artifact.getCreatedAt().toInstant().isAfter(other.getCreatedAt().toInstant()))) {
          byName.put(artifact.getName(), artifact);
        }
      }
    }
    return byName.values();
  }

  /** Reads the archive in place, so that no name in it becomes a path on this machine. */
  private static Measured read(GHArtifact artifact) throws IOException {
    if (artifact.isExpired()) {
      throw Fault.input("The run's result has expired. Run the workflow again, and accept again.");
    }
    if (artifact.getSizeInBytes() > MAX_BYTES) {
      throw Fault.input(
          "The run's result is larger than 512 MB. Download it, and run: specgate accept --from <folder>");
    }
    Path file = Files.createTempFile("specgate-result", ".zip");
    try {
      artifact.download(in -> Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING));
      try (FileSystem zip = FileSystems.newFileSystem(file)) {
        return Measured.read(zip.getPath("/"));
      } catch (IOException | Fault unusable) {
        throw Fault.input(
            "The artifact " + artifact.getName() + " cannot be accepted: " + unusable.getMessage());
      }
    } finally {
      Files.deleteIfExists(file);
    }
  }
}
