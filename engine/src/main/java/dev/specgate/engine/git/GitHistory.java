package dev.specgate.engine.git;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.port.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** Edited lines since a pull request's base, or else since each lock was last committed. */
public final class GitHistory implements History {
  private static final int MAX_FILE_BYTES = 4 << 20;
  private static final int MAX_FILES = 5000;
  private static final Pattern NOT_SOURCE =
      Pattern.compile("(^|/)\\.specgate/|(-lock\\.(json|yaml)|\\.lock|\\.map)$");

  private final Checkout checkout;
  private final Change.@Nullable Known change;
  private final Map<Path, List<Edit>> byLock = new HashMap<>();
  private final Map<String, List<Edit>> byBase = new HashMap<>();

  /** {@code change} is the one under test, where a CI host knows it. */
  public GitHistory(Checkout checkout, Change.@Nullable Known change) {
    this.checkout = checkout;
    this.change = change;
  }

  @Override
  public Path root() {
    return checkout.root();
  }

  @Override
  public synchronized List<Edit> editsSince(Path lock) {
    return byLock.computeIfAbsent(lock, this::find);
  }

  @Override
  public boolean tracks(Path file) {
    try {
      WorkingTree tree = checkout.workingTree();
      String path = Checkout.relative(root(), file);
      return tree.tracked().containsKey(path) || tree.untracked().contains(path);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private List<Edit> find(Path lock) {
    try {
      String base = change != null ? change.base() : acceptedAt(Checkout.relative(root(), lock));
      List<Edit> edits = byBase.get(base);
      if (edits == null) {
        edits = linesOf(change != null ? change : checkout.changeSince(base, true));
        byBase.put(base, edits);
      }
      return edits;
    } catch (IOException | RuntimeException unreadable) {
      return List.of();
    }
  }

  private String acceptedAt(String lock) throws IOException {
    String id = checkout.commit("HEAD").orElseThrow(() -> new Unavailable("no commit")).id();
    try (RevWalk walk = new RevWalk(checkout.repository())) {
      RevCommit head = walk.parseCommit(ObjectId.fromString(id));
      try (TreeWalk entry = TreeWalk.forPath(walk.getObjectReader(), lock, head.getTree())) {
        if (entry == null
            || !entry.getObjectId(0).equals(checkout.workingTree().tracked().get(lock))) {
          return id;
        }
      }
      walk.setRetainBody(false);
      walk.setRewriteParents(false);
      walk.setTreeFilter(AndTreeFilter.create(PathFilter.create(lock), TreeFilter.ANY_DIFF));
      walk.markStart(head);
      return requireNonNullElse(walk.next(), head).name();
    }
  }

  private static List<Edit> linesOf(Change.Known change) throws IOException {
    List<String> paths =
        change.paths().stream().filter(path -> !NOT_SOURCE.matcher(path).find()).toList();
    List<Edit> edits = new ArrayList<>();
    for (String path : paths.size() > MAX_FILES ? List.<String>of() : paths) {
      Path file = change.root().resolve(path);
      boolean present = Files.isRegularFile(file);
      if (present && Files.size(file) > MAX_FILE_BYTES) {
        continue;
      }
      byte[] now = present ? Files.readAllBytes(file) : new byte[0];
      if (!RawText.isBinary(now)) {
        byte[] old = change.before(file).orElse(new byte[0]);
        if (!RawText.isBinary(old)) {
          compare(file, new RawText(old), new RawText(now), edits);
        }
      }
    }
    return List.copyOf(edits);
  }

  private static void compare(Path file, RawText old, RawText now, List<Edit> edits) {
    EditList hunks = new HistogramDiff().diff(RawTextComparator.WS_IGNORE_TRAILING, old, now);
    for (var hunk : hunks) {
      for (int line = hunk.getBeginA(); line < hunk.getEndA(); line++) {
        int offset = Math.min(line - hunk.getBeginA(), Math.max(0, hunk.getLengthB() - 1));
        int place = Math.max(1, Math.min(hunk.getBeginB() + offset + 1, now.size()));
        edits.add(new Edit(file, place, old.getString(line).stripTrailing(), true));
      }
      for (int line = hunk.getBeginB(); line < hunk.getEndB(); line++) {
        edits.add(new Edit(file, line + 1, now.getString(line).stripTrailing(), false));
      }
    }
  }
}
