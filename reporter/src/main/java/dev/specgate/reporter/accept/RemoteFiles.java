package dev.specgate.reporter.accept;

import dev.specgate.engine.git.Lfs;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GHTree;
import org.kohsuke.github.GHTreeEntry;

/**
 * The files of commits on GitHub. It walks folder by folder: a recursive listing can be cut off.
 */
final class RemoteFiles {
  private final GHRepository repository;
  private final Map<String, GHTree> trees = new HashMap<>();

  RemoteFiles(GHRepository repository) {
    this.repository = repository;
  }

  /** The id of the file's content; empty when the commit has no such file. */
  Optional<String> blob(String commit, String path) throws IOException {
    String at = commit;
    String type = "tree";
    for (String name : path.split("/", -1)) {
      GHTreeEntry entry = type.equals("tree") ? tree(at).getEntry(name) : null;
      if (entry == null) {
        return Optional.empty();
      }
      at = entry.getSha();
      type = entry.getType();
    }
    return Optional.of(at);
  }

  boolean differs(String path, String one, String other) throws IOException {
    return !blob(one, path).equals(blob(other, path));
  }

  Optional<byte[]> read(String commit, String path) throws IOException {
    Optional<String> blob = blob(commit, path);
    if (blob.isEmpty()) {
      return Optional.empty();
    }
    try (InputStream in = repository.getBlob(blob.get()).read()) {
      return Optional.of(in.readAllBytes());
    }
  }

  /** Whether the commit's attributes keep the file in Git LFS, which the API cannot write to. */
  boolean inLfs(String commit, String path) throws IOException {
    Map<String, byte[]> attributes = new LinkedHashMap<>();
    for (int slash = -1; ; ) {
      String folder = path.substring(0, slash + 1);
      read(commit, folder + ".gitattributes").ifPresent(bytes -> attributes.put(folder, bytes));
      slash = path.indexOf('/', slash + 1);
      if (slash < 0) {
        return Lfs.holds(path, attributes);
      }
    }
  }

  private GHTree tree(String id) throws IOException {
    GHTree tree = trees.get(id);
    if (tree == null) {
      tree = repository.getTree(id);
      trees.put(id, tree);
    }
    return tree;
  }
}
