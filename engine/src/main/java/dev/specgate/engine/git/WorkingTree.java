package dev.specgate.engine.git;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;

/**
 * The files on disk, as git would commit them.
 *
 * @param tracked each file's blob; a file that a sparse checkout leaves out keeps the index's
 * @param untracked the same for files that are neither in the index nor ignored
 * @param submodules each one's commit according to the index
 */
record WorkingTree(
    Map<String, ObjectId> tracked, Set<String> untracked, Map<String, ObjectId> submodules) {

  static WorkingTree scan(Repository repository) throws IOException {
    WorkingTree tree = new WorkingTree(new HashMap<>(), new HashSet<>(), new HashMap<>());
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
      FileTreeIterator disk = new FileTreeIterator(repository);
      disk.setDirCacheIterator(walk, walk.addTree(new DirCacheIterator(index(repository))));
      walk.addTree(disk);
      while (walk.next()) {
        tree.visit(walk);
      }
    }
    return tree;
  }

  private void visit(TreeWalk walk) throws IOException {
    DirCacheIterator index = walk.getTree(0, DirCacheIterator.class);
    FileTreeIterator disk = walk.getTree(1, FileTreeIterator.class);
    if (index == null && (walk.getNameString().equals("node_modules") || disk.isEntryIgnored())) {
      return;
    }
    if (walk.isSubtree()) {
      walk.enterSubtree();
      return;
    }
    String path = walk.getPathString();
    DirCacheEntry entry = index == null ? null : index.getDirCacheEntry();
    if (entry == null) {
      untracked.add(path);
    } else if (FileMode.GITLINK.equals(entry.getRawMode())) {
      submodules.put(path, entry.getObjectId());
    } else if (disk != null) {
      boolean edited = disk.isModified(entry, true, walk.getObjectReader());
      tracked.put(path, edited ? disk.getEntryObjectId() : entry.getObjectId());
    } else if (entry.isSkipWorkTree()) {
      tracked.put(path, entry.getObjectId());
    }
  }

  private static DirCache index(Repository repository) throws IOException {
    try {
      return repository.readDirCache();
    } catch (CorruptObjectException e) {
      throw new Unavailable(
          "git's index cannot be read ("
              + e.getMessage()
              + "); turn off index.sparse and core.splitIndex");
    }
  }
}
