package dev.specgate.reporter.accept;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockFormat;
import dev.specgate.reporter.folder.Candidate;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.kohsuke.github.GHCommit;
import org.kohsuke.github.GHCompare;
import org.kohsuke.github.GHRepository;

/** Commits candidate locks to a branch, once it is sure that they were measured on its head. */
final class Acceptance {
  /** Each picture takes a request, and GitHub allows 80 writes a minute. */
  private static final int MAX_PICTURES = 50;

  /** A comparison lists no more files than this. */
  private static final int MAX_COMPARED = 300;

  private final Branch branch;
  private final GHRepository writer;

  Acceptance(Branch branch, GHRepository writer) {
    this.branch = branch;
    this.writer = writer;
  }

  /** A lock and its picture cannot be merged by hand, so the branch gives up its own. */
  void requireNoConflict() throws IOException {
    List<LockFiles> conflicts = branch.conflicts();
    if (conflicts.isEmpty()) {
      return;
    }
    TreeEdit edit = branch.edit(writer);
    for (String path : conflicts.stream().flatMap(lock -> lock.both().stream()).toList()) {
      Optional<String> blob = branch.blobOnBase(path);
      if (blob.isPresent()) {
        edit.existing(path, blob.get());
      } else {
        remove(edit, path);
      }
    }
    branch.commit(
        writer,
        edit,
        "Take the locks of "
            + branch.baseName
            + "\n\nBoth branches accepted the same screens, which must be measured together.");
    throw Fault.input(
        "Both this branch and %s have changed %s, so specgate has committed the copy from %s, which ends the conflict. Update the branch, wait for its run, and accept again."
            .formatted(branch.baseName, names(conflicts), branch.baseName));
  }

  /** {@code by} ends the commit's message, and may be empty. */
  Receipt commit(List<Measured> runs, Request request, String by) throws IOException {
    Map<LockFiles, Candidate> open = new LinkedHashMap<>();
    for (Measured run : runs) {
      requireOurs(run);
      run.candidates().forEach(candidate -> open.put(run.files(candidate), candidate));
    }
    String measured =
        runs.stream().allMatch(run -> branch.head.equals(run.origin().head()))
            ? branch.head
            : branch.measured();
    Map<LockFiles, String> reasons = acceptedEarlier(measured, open);
    open.entrySet()
        .removeIf(e -> reasons.containsKey(e.getKey()) || !request.covers(e.getValue().screen()));
    if (open.isEmpty()) {
      throw Fault.input(
          "There is nothing to accept"
              + (request.scope().isEmpty() ? "" : " on " + request.scope())
              + ": no screen that was measured differs from its lock.");
    }
    requireUpToDate(open.keySet());

    TreeEdit edit = branch.edit(writer);
    int unpictured = write(edit, open, request.reason());
    List<String> names = open.values().stream().map(c -> c.screen().name()).toList();
    String commit =
        branch.commit(
            writer,
            edit,
            "Accept %s\n\n%s\n\n%s%s%s"
                .formatted(
                    Plain.line(Words.list(names)), request.reason(), by, Branch.TRAILER, measured));

    open.keySet().forEach(lock -> reasons.put(lock, request.reason()));
    return new Receipt(
        commit, names, unpictured, runs.stream().map(run -> after(run, reasons)).toList());
  }

  private void requireOurs(Measured run) throws IOException {
    Origin origin = run.origin();
    if (origin.head() == null || !Objects.equals(origin.pullRequest(), branch.number)) {
      throw Fault.input(
          "The result is not from a run of this pull request. Accept from one of its own runs.");
    }
    if (!branch.measured().equals(origin.head()) && !branch.head.equals(origin.head())) {
      throw Branch.moved();
    }
    if (!run.candidates().isEmpty()
        && branch.files.blob(branch.head, run.path(Project.CONFIG)).isEmpty()) {
      throw Fault.input(
          "The branch has no "
              + run.path(Project.CONFIG)
              + ". Update the branch, wait for its run, and accept again.");
    }
  }

  /** Anybody can write the trailer, so the commits since must hold these candidates and no more. */
  private Map<LockFiles, String> acceptedEarlier(
      String measured, Map<LockFiles, Candidate> candidates) throws IOException {
    Map<LockFiles, String> reasons = new HashMap<>();
    if (measured.equals(branch.head)) {
      return reasons;
    }
    GHCompare since = branch.repository.getCompare(measured, branch.head);
    if (since.getStatus() != GHCompare.Status.ahead || since.getFiles().length >= MAX_COMPARED) {
      throw Branch.moved();
    }
    for (GHCommit.File file : since.getFiles()) {
      LockFiles files = LockFiles.of(file.getFileName()).orElseThrow(Branch::moved);
      Candidate candidate = candidates.get(files);
      Optional<Lock> lock =
          branch
              .files
              .read(branch.head, files.lock())
              .map(bytes -> LockFormat.read(bytes, files.lock()));
      if (candidate == null
          || file.getPreviousFilename() != null
          || lock.filter(candidate::is).isEmpty()) {
        throw Branch.moved();
      }
      reasons.put(files, lock.orElseThrow().reason());
    }
    return reasons;
  }

  private void requireUpToDate(Collection<LockFiles> locks) throws IOException {
    List<LockFiles> outdated = new ArrayList<>();
    for (LockFiles lock : locks) {
      if (branch.baseChanged(lock)) {
        outdated.add(lock);
      }
    }
    if (!outdated.isEmpty()) {
      throw Fault.input(
          "Since this branch left it, %s has changed %s. Update the branch, wait for its run, and accept again."
              .formatted(branch.baseName, names(outdated)));
    }
  }

  /** Returns how many pictures had to be left out. */
  private int write(TreeEdit edit, Map<LockFiles, Candidate> locks, String reason)
      throws IOException {
    int written = 0;
    int leftOut = 0;
    for (Map.Entry<LockFiles, Candidate> entry : locks.entrySet()) {
      edit.text(entry.getKey().lock(), entry.getValue().bytes(reason));
      String path = entry.getKey().picture();
      byte[] picture = entry.getValue().picture();
      if (picture != null && written < MAX_PICTURES && !branch.files.inLfs(branch.head, path)) {
        edit.binary(path, picture);
        written++;
      } else {
        // The old one would show what the lock no longer says.
        remove(edit, path);
        leftOut += picture == null ? 0 : 1;
      }
    }
    return leftOut;
  }

  private void remove(TreeEdit edit, String path) throws IOException {
    if (branch.files.blob(branch.head, path).isPresent()) {
      edit.delete(path);
    }
  }

  private static Report after(Measured run, Map<LockFiles, String> reasons) {
    Map<String, String> byName = new HashMap<>();
    for (Candidate candidate : run.candidates()) {
      Optional.ofNullable(reasons.get(run.files(candidate)))
          .ifPresent(reason -> byName.put(candidate.screen().name(), reason));
    }
    return run.after(byName);
  }

  private static String names(List<LockFiles> locks) {
    return Words.list(locks.stream().map(LockFiles::name).toList());
  }
}
