package dev.specgate.engine.git;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/** A repository with a working tree, whoever owns it and however little of it was cloned. */
public final class Checkout implements AutoCloseable {
  private final Path root;
  private final Repository repository;
  private final Origin origin;
  private @Nullable WorkingTree workingTree;

  private Checkout(Path root, Repository repository) {
    this.root = root;
    this.repository = repository;
    this.origin = new Origin(repository);
  }

  /** Empty when {@code folder} is in no repository that can be opened. */
  public static Optional<Checkout> around(Path folder) {
    for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(Constants.DOT_GIT))) {
        return at(at);
      }
    }
    return Optional.empty();
  }

  static Optional<Checkout> at(Path root) {
    QuietSystem.install();
    try {
      FileRepositoryBuilder builder = new FileRepositoryBuilder().setWorkTree(root.toFile());
      return Optional.of(new Checkout(root, builder.setMustExist(true).build()));
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  public Path root() {
    return root;
  }

  /** The folder that holds the commits: {@code .git}, of the main worktree if this is another. */
  public Path history() {
    return repository.getCommonDirectory().toPath().toAbsolutePath().normalize();
  }

  public Optional<String> originUrl() {
    return origin.url();
  }

  /** Empty when HEAD is detached. */
  public Optional<String> branch() {
    try {
      return Optional.ofNullable(repository.getFullBranch())
          .filter(name -> name.startsWith(Constants.R_HEADS))
          .map(Repository::shortenRefName);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** The remote's default branch, or else {@code main} or {@code master} if there is one. */
  public Optional<String> defaultBranch() {
    try {
      Ref head = repository.exactRef("refs/remotes/origin/HEAD");
      return head != null && head.isSymbolic()
          ? Optional.of(head.getTarget().getName().replace("refs/remotes/origin/", ""))
          : Stream.of("main", "master").filter(name -> commit(name).isPresent()).findFirst();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** Lets fetches use {@code token}, provided that the remote is on {@code server}. */
  public synchronized void authorize(URI server, String token) {
    origin.authorize(server, token);
  }

  /** Empty when the clone does not hold it. Nothing is fetched. */
  public Optional<Commit> commit(String revision) {
    try {
      ObjectId id = repository.resolve(revision + "^{commit}");
      if (id == null) {
        return Optional.empty();
      }
      // Parsed apart from a walk, which would hide the parents of a shallow clone's last commit.
      RevCommit commit = RevCommit.parse(repository.open(id).getBytes());
      return Optional.of(
          new Commit(
              id.name(),
              Stream.of(commit.getParents()).map(RevCommit::name).toList(),
              commit.getAuthorIdent().getName(),
              commit.getFullMessage()));
    } catch (IOException | IllegalArgumentException absent) {
      return Optional.empty();
    }
  }

  /** Never throws: what cannot be told is {@link Change.Unknown}. */
  public synchronized Change changeSince(Base base) {
    try {
      return changeSince(new ForkPoint(this, origin).of(base), base instanceof Base.Local);
    } catch (IOException | RuntimeException e) {
      return new Change.Unknown(
          e instanceof Unavailable ? String.valueOf(e.getMessage()) : "git cannot be read: " + e);
    }
  }

  synchronized Change.Known changeSince(String commit, boolean untracked) throws IOException {
    return new Difference(this, origin, commit).against(workingTree(), untracked);
  }

  synchronized WorkingTree workingTree() throws IOException {
    if (workingTree == null) {
      workingTree = WorkingTree.scan(repository);
    }
    return workingTree;
  }

  Repository repository() {
    return repository;
  }

  static String relative(Path root, Path file) {
    return root.relativize(root.resolve(file).normalize())
        .toString()
        .replace(File.separatorChar, '/');
  }

  @Override
  public void close() {
    origin.close();
    repository.close();
  }
}
