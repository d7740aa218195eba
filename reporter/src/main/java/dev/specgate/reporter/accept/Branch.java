package dev.specgate.reporter.accept;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHCommit;
import org.kohsuke.github.GHCommitPointer;
import org.kohsuke.github.GHCompare;
import org.kohsuke.github.GHIssueState;
import org.kohsuke.github.GHPullRequest;
import org.kohsuke.github.GHRef;
import org.kohsuke.github.GHRepository;

/** The branch of an open pull request in this repository, as it stood when it was looked up. */
final class Branch {
  /** Ends the message of a commit that holds only what was measured on the commit it names. */
  static final String TRAILER = "Specgate-Measured: ";

  private static final Pattern MEASURED =
      Pattern.compile("(?m)^" + TRAILER + "(\\p{XDigit}{40,64})$");
  private static final int POLLS = 20;
  private static final Duration POLL = Duration.ofMillis(500);

  final GHRepository repository;
  final RemoteFiles files;
  final int number;
  final String name;
  final String head;
  final String baseName;
  private final String baseTip;
  private final GHCompare sinceFork;
  private final GHCommit.ShortInfo last;

  Branch(GHRepository repository, GHPullRequest pull) throws IOException {
    GHCommitPointer source = pull.getHead();
    if (!isSame(repository, source.getRepository())) {
      throw Fault.input(
          "This pull request comes from a fork, which specgate cannot write to. Download its run's result folder, run: specgate accept --from <folder> --reason \"<why>\", and push the locks.");
    }
    if (pull.getState() != GHIssueState.OPEN) {
      throw Fault.input("This pull request is closed. Accept in an open one.");
    }
    this.repository = repository;
    files = new RemoteFiles(repository);
    number = pull.getNumber();
    name = source.getRef();
    head = source.getSha();
    baseName = pull.getBase().getRef();
    // The pull request's own base commit is not kept up to date.
    baseTip = repository.getRef("heads/" + baseName).getObject().getSha();
    sinceFork = repository.getCompare(baseTip, head);
    last = repository.getCommit(head).getCommitShortInfo();
  }

  /** The head, or the commit that earlier accepts say they only added locks to. */
  String measured() {
    Matcher trailer = MEASURED.matcher(last.getMessage());
    return trailer.find() ? trailer.group(1) : head;
  }

  boolean baseChanged(LockFiles lock) throws IOException {
    return files.differs(lock.lock(), sinceFork.getMergeBaseCommit().getSHA1(), baseTip);
  }

  /** The locks that this branch and its base have each changed in their own way. */
  List<LockFiles> conflicts() throws IOException {
    Set<LockFiles> conflicts = new LinkedHashSet<>();
    for (GHCommit.File file : sinceFork.getFiles()) {
      Optional<LockFiles> lock = LockFiles.of(file.getFileName());
      if (lock.isPresent()
          && baseChanged(lock.get())
          && files.differs(file.getFileName(), head, baseTip)) {
        conflicts.add(lock.get());
      }
    }
    return List.copyOf(conflicts);
  }

  Optional<String> blobOnBase(String path) throws IOException {
    return files.blob(baseTip, path);
  }

  /**
   * Starts a commit on the head. {@code writer} is this repository, under the token that signs it.
   */
  TreeEdit edit(GHRepository writer) {
    return new TreeEdit(writer, last.getTreeSHA1());
  }

  /** Returns the new head. A push in the meantime is never overwritten. */
  String commit(GHRepository writer, TreeEdit edit, String message) throws IOException {
    String commit =
        writer.createCommit().parent(head).tree(edit.finish()).message(message).create().getSHA1();
    GHRef ref = writer.getRef("heads/" + name);
    try {
      if (ref.getObject().getSha().equals(head)) {
        ref.updateTo(commit);
        awaitMove();
        return commit;
      }
    } catch (IOException refused) {
      if (writer.getRef("heads/" + name).getObject().getSha().equals(head)) {
        throw refused;
      }
    }
    throw moved();
  }

  /** A fork that was deleted has no repository. */
  static boolean isSame(GHRepository one, @Nullable GHRepository other) {
    return other != null && one.getFullName().equals(other.getFullName());
  }

  static Fault moved() {
    return Fault.input(
        "The branch has moved on from the commit that was measured. Wait for the new run, read its result, and accept again.");
  }

  /** GitHub moves a pull request a moment after its branch, and the comment follows the former. */
  private void awaitMove() {
    try {
      for (int i = 0;
          i < POLLS && repository.getPullRequest(number).getHead().getSha().equals(head);
          i++) {
        LockSupport.parkNanos(POLL.toNanos());
      }
    } catch (IOException unknown) {
      // The commit stands; at worst the comment waits for the next run.
    }
  }
}
