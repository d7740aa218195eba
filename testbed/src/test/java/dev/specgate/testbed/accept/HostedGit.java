package dev.specgate.testbed.accept;

import static dev.specgate.testbed.review.FakeGitHub.error;
import static dev.specgate.testbed.review.FakeGitHub.reply;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.review.FakeGitHub;
import dev.specgate.testbed.review.FakeGitHub.Call;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import tools.jackson.databind.JsonNode;

/** Puts a real bare repository behind a {@link FakeGitHub}'s routes for git data. */
final class HostedGit {
  private final FakeGitHub github;
  private final Scratch bare;

  HostedGit(FakeGitHub github, Scratch bare) {
    this.github = github;
    this.bare = bare;
    github
        .on("GET", "/git/trees/(\\w+)", call -> tree(call.path().group(1)))
        .on("GET", "/git/blobs/(\\w+)", call -> blob(call.path().group(1)))
        .on("GET", "/commits/(\\w+)", call -> reply(200, commit(call.path().group(1))))
        .on(
            "GET",
            "/compare/(\\w+)\\.\\.\\.(\\w+)",
            call -> compare(call.path().group(1), call.path().group(2)))
        .on("GET", "/git/ref/(heads/.+)", call -> ref("refs/" + call.path().group(1)))
        .on("PATCH", "/git/refs/(heads/.+)", this::moveRef)
        .on(
            "POST",
            "/git/blobs",
            call ->
                created(
                    store(Base64.getMimeDecoder().decode(call.body().path("content").asString()))))
        .on(
            "POST",
            "/git/trees",
            call -> call.body().has("base_tree") ? editTree(call.body()) : null)
        .on(
            "POST",
            "/git/commits",
            call -> call.body().path("parents").isEmpty() ? null : newCommit(call.body()));
  }

  private ResponseDefinition tree(String id) {
    List<Map<String, String>> entries =
        Stream.of(bare.git("ls-tree", "-z", id).split("\0"))
            .map(line -> line.split("[ \t]", 4))
            .map(part -> Map.of("mode", part[0], "type", part[1], "sha", part[2], "path", part[3]))
            .toList();
    return reply(200, Map.of("sha", id, "tree", entries));
  }

  private ResponseDefinition blob(String id) {
    byte[] bytes =
        objects(repository -> Io.get(() -> repository.open(ObjectId.fromString(id)).getBytes()));
    return reply(
        200,
        Map.of(
            "sha",
            id,
            "encoding",
            "base64",
            "content",
            Base64.getMimeEncoder().encodeToString(bytes)));
  }

  private Map<String, Object> commit(String id) {
    String[] parts = bare.git("show", "-s", "--format=%T%n%B", id).split("\n", 2);
    return Map.of(
        "sha", id, "commit", Map.of("message", parts[1], "tree", Map.of("sha", parts[0])));
  }

  private ResponseDefinition compare(String base, String head) {
    String fork = bare.git("merge-base", base, head);
    return reply(
        200,
        Map.of(
            "status",
                base.equals(head)
                    ? "identical"
                    : fork.equals(base) ? "ahead" : fork.equals(head) ? "behind" : "diverged",
            "base_commit", Map.of("sha", base),
            "merge_base_commit", Map.of("sha", fork),
            "commits", List.of(),
            "files",
                bare.git("diff", "--name-only", fork, head)
                    .lines()
                    .map(name -> Map.of("filename", name))
                    .toList()));
  }

  private ResponseDefinition ref(String name) {
    String url = github.apiUrl() + "/repos/" + FakeGitHub.NAME + "/git/" + name;
    return reply(
        200, Map.of("ref", name, "url", url, "object", Map.of("sha", bare.git("rev-parse", name))));
  }

  private ResponseDefinition moveRef(Call call) {
    String name = "refs/" + call.path().group(1);
    String to = call.body().path("sha").asString();
    if (!call.body().path("force").asBoolean()
        && !bare.git("rev-list", to + ".." + name).isEmpty()) {
      return error(422, "Update is not a fast forward");
    }
    bare.git("update-ref", name, to);
    return ref(name);
  }

  private ResponseDefinition editTree(JsonNode body) {
    bare.git("read-tree", body.path("base_tree").asString());
    for (JsonNode entry : body.path("tree")) {
      String path = entry.path("path").asString();
      if (!entry.path("sha").isNull()) {
        String blob =
            entry.has("sha")
                ? entry.path("sha").asString()
                : store(entry.path("content").asString().getBytes(UTF_8));
        bare.git("update-index", "--add", "--cacheinfo", entry.path("mode").asString(), blob, path);
      } else if (bare.git("ls-files", path).isEmpty()) {
        return error(422, "GitRPC::BadObjectState");
      } else {
        bare.git("--work-tree=.", "update-index", "--force-remove", path);
      }
    }
    return reply(201, Map.of("sha", bare.git("write-tree"), "tree", List.of()));
  }

  private ResponseDefinition newCommit(JsonNode body) {
    return created(
        bare.git(
            "commit-tree",
            body.path("tree").asString(),
            "-p",
            body.at("/parents/0").asString(),
            "-m",
            body.path("message").asString()));
  }

  private String store(byte[] bytes) {
    return objects(repository -> {
      try (ObjectInserter inserter = repository.newObjectInserter()) {
        return Io.get(() -> inserter.insert(Constants.OBJ_BLOB, bytes).name());
      }
    });
  }

  private <T> T objects(Function<Repository, T> work) {
    try (Repository repository = Io.get(() -> FileRepositoryBuilder.create(bare.root().toFile()))) {
      return work.apply(repository);
    }
  }

  private static ResponseDefinition created(String id) {
    return reply(201, Map.of("sha", id));
  }
}
