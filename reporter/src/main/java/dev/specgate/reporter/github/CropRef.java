package dev.specgate.reporter.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.specgate.engine.store.Digest;
import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Report;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kohsuke.github.GHBlob;
import org.kohsuke.github.GHRef;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GHTreeBuilder;

/**
 * A pull request's crops, in a commit with no parent on a ref outside {@code refs/heads}. Clones do
 * not fetch it, each push replaces it whole, and no two pull requests share one.
 */
final class CropRef {
  private static final String NAMESPACE = "specgate";
  private static final Pattern OURS = Pattern.compile("refs/" + NAMESPACE + "/pr-(\\d{1,9})/\\w+");
  private static final Duration KEPT_AFTER_CLOSING = Duration.ofDays(30);
  private static final int REFS_EXAMINED = 20;

  /** GitHub allows 100 requests at once, over all the jobs of a repository. */
  private static final int UPLOADS_AT_ONCE = 4;

  private static final String GALLERY = "README.md";

  private CropRef() {}

  /** Stores the crops that the comment shows, and returns links to them by commit. */
  static Links store(GHRepository repository, Report report, Build build, int pullRequest)
      throws IOException {
    Map<String, byte[]> shown = new TreeMap<>();
    Map<String, byte[]> all = report.crops().files();
    Function<String, String> fileName = path -> Digest.of(requireNonNull(all.get(path))) + ".png";
    Function<String, Optional<String>> noting =
        path -> {
          shown.put(fileName.apply(path), all.get(path));
          return Optional.of(fileName.apply(path));
        };
    String gallery = Comment.of(report, new Links(build, noting, null));
    if (shown.isEmpty()) {
      return Links.withoutPictures(build);
    }
    GHTreeBuilder tree = repository.createTree();
    shown.put(GALLERY, gallery.getBytes(UTF_8));
    add(repository, tree, shown);
    String commit =
        repository
            .createCommit()
            .message("Pictures for the specgate comment on pull request " + pullRequest)
            .tree(tree.create().getSha())
            .create()
            .getSHA1();
    point(
        repository, NAMESPACE + "/pr-" + pullRequest + "/" + report.run().origin().slug(), commit);
    String folder = requireNonNull(build.remote()).url() + "/blob/" + commit + "/";
    return new Links(
        build, path -> Optional.of(folder + fileName.apply(path) + "?raw=true"), folder + GALLERY);
  }

  /** Removes the refs of pull requests that have long been closed, a few on each call. */
  static void prune(GHRepository repository, Instant now) throws IOException {
    List<GHRef> refs;
    try {
      refs = new ArrayList<>(repository.listRefs(NAMESPACE).toList());
    } catch (FileNotFoundException none) {
      return;
    }
    // In a fixed order, a few pull requests that stay open would hide all the others.
    Collections.shuffle(refs);
    for (GHRef ref : refs.subList(0, Math.min(refs.size(), REFS_EXAMINED))) {
      Matcher name = OURS.matcher(ref.getRef());
      if (name.matches()) {
        var closed = repository.getPullRequest(Integer.parseInt(name.group(1))).getClosedAt();
        if (closed != null && closed.toInstant().plus(KEPT_AFTER_CLOSING).isBefore(now)) {
          ref.delete();
        }
      }
    }
  }

  /** The builder's own {@code add} hides a refusal in an unchecked exception. */
  @SuppressWarnings("deprecation")
  private static void add(GHRepository repository, GHTreeBuilder tree, Map<String, byte[]> files)
      throws IOException {
    ExecutorService uploads = Executors.newFixedThreadPool(UPLOADS_AT_ONCE);
    try {
      Map<String, Future<GHBlob>> blobs = new TreeMap<>();
      files.forEach((name, bytes) ->
          blobs.put(name, uploads.submit(repository.createBlob().binaryContent(bytes)::create)));
      for (Map.Entry<String, Future<GHBlob>> blob : blobs.entrySet()) {
        tree.shaEntry(blob.getKey(), blob.getValue().get().getSha(), false);
      }
    } catch (ExecutionException | InterruptedException e) {
      throw e.getCause() instanceof IOException refused ? refused : new IOException(e);
    } finally {
      uploads.shutdownNow();
    }
  }

  private static void point(GHRepository repository, String ref, String commit) throws IOException {
    try {
      repository.createRef("refs/" + ref, commit);
    } catch (IOException e) {
      if (GitHubApi.status(e) != 422) {
        throw e;
      }
      repository.getRef(ref).updateTo(commit, true);
    }
  }
}
