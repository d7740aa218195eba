package dev.specgate.engine.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Compares one commit with the working tree by blob ids, so that no old file need be present. */
final class Difference {
  private static final int MAX_BLOB_BYTES = 64 << 20;
  private static final Pattern BINARY =
      Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|mp4|webm|pdf|zip|jar)");

  private final Checkout checkout;
  private final Origin origin;
  private final String base;
  private final Map<String, ObjectId> blobs = new HashMap<>();
  private final Map<String, ObjectId> submodules = new HashMap<>();
  private final SortedSet<String> paths = new TreeSet<>();
  private final Set<String> files = new HashSet<>();

  Difference(Checkout checkout, Origin origin, String base) {
    this.checkout = checkout;
    this.origin = origin;
    this.base = base;
  }

  Change.Known against(WorkingTree now, boolean untracked) throws IOException {
    try {
      list(checkout.repository());
    } catch (MissingObjectException notCloned) {
      list(origin.trees(base));
    }
    files.addAll(now.tracked().keySet());
    now.tracked().forEach((path, id) -> changedUnless(id.equals(blobs.get(path)), path));
    blobs.keySet().forEach(path -> changedUnless(now.tracked().containsKey(path), path));
    files.addAll(now.untracked());
    if (untracked) {
      paths.addAll(now.untracked());
    }
    submodules.keySet().forEach(path -> changedUnless(now.submodules().containsKey(path), path));
    for (Map.Entry<String, ObjectId> submodule : now.submodules().entrySet()) {
      enter(submodule.getKey(), submodule.getValue(), untracked);
    }
    return new Change.Known(checkout.root(), base, paths, files, this::read);
  }

  private void changedUnless(boolean same, String path) {
    if (!same) {
      paths.add(path);
    }
  }

  private void list(Repository repository) throws IOException {
    try (RevWalk commits = new RevWalk(repository);
        TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(commits.parseCommit(ObjectId.fromString(base)).getTree());
      walk.setRecursive(true);
      while (walk.next()) {
        (FileMode.GITLINK.equals(walk.getRawMode(0)) ? submodules : blobs)
            .put(walk.getPathString(), walk.getObjectId(0));
      }
    }
  }

  /** A submodule whose old commit is out of reach has changed in every file. */
  private void enter(String path, ObjectId pinned, boolean untracked) throws IOException {
    ObjectId old = submodules.get(path);
    Optional<Checkout> cloned = Checkout.at(checkout.root().resolve(path));
    if (cloned.isEmpty()) {
      changedUnless(pinned.equals(old), path);
      return;
    }
    try (Checkout inner = cloned.get()) {
      boolean comparable = old != null && inner.commit(old.name()).isPresent();
      String head = inner.commit("HEAD").map(Commit::id).orElse(pinned.name());
      Change.Known change =
          inner.changeSince(comparable ? requireNonNull(old).name() : head, untracked);
      change.files().forEach(file -> files.add(path + "/" + file));
      (comparable ? change.paths() : change.files()).forEach(file -> paths.add(path + "/" + file));
    }
  }

  private Optional<byte[]> read(String path) {
    ObjectId blob = blobs.get(path);
    if (blob == null) {
      return Optional.empty();
    }
    synchronized (checkout) {
      try {
        return Optional.of(
            origin.holding(blob, this::changedText).open(blob).getCachedBytes(MAX_BLOB_BYTES));
      } catch (IOException | RuntimeException unavailable) {
        return Optional.empty();
      }
    }
  }

  /** Whoever reads one old file soon reads the others, and each fetch is a round trip. */
  private List<ObjectId> changedText() {
    return paths.stream()
        .filter(path -> !BINARY.matcher(path).matches())
        .map(blobs::get)
        .filter(Objects::nonNull)
        .toList();
  }
}
