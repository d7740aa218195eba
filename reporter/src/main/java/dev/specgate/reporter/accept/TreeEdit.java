package dev.specgate.reporter.accept;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GHTreeBuilder;

/** Changes to a tree on GitHub, in few requests, since it allows only 80 writes a minute. */
@SuppressWarnings("deprecation") // What replaces these calls makes a request for each file.
final class TreeEdit {
  private static final int BATCH_BYTES = 2 << 20;

  private final GHRepository repository;
  private String tree;
  private @Nullable GHTreeBuilder batch;
  private int batchBytes;

  TreeEdit(GHRepository repository, String tree) {
    this.repository = repository;
    this.tree = tree;
  }

  void text(String path, byte[] utf8) throws IOException {
    batch().textEntry(path, new String(utf8, UTF_8), false);
    batchBytes += utf8.length;
    if (batchBytes > BATCH_BYTES) {
      finish();
    }
  }

  void binary(String path, byte[] bytes) throws IOException {
    existing(path, repository.createBlob().binaryContent(bytes).create().getSha());
  }

  void existing(String path, String blob) {
    batch().shaEntry(path, blob, false);
  }

  void delete(String path) {
    batch().delete(path);
  }

  /** The id of the tree with every change so far. */
  String finish() throws IOException {
    if (batch != null) {
      tree = batch.create().getSha();
      batch = null;
      batchBytes = 0;
    }
    return tree;
  }

  private GHTreeBuilder batch() {
    if (batch == null) {
      batch = repository.createTree().baseTree(tree);
    }
    return batch;
  }
}
