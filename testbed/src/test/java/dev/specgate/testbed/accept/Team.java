package dev.specgate.testbed.accept;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static dev.specgate.testbed.review.FakeGitHub.reply;

import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import dev.specgate.testbed.review.FakeGitHub;
import dev.specgate.testbed.review.Workflow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.spi.ToolProvider;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A repository on GitHub with its pull requests, runs and artifacts, and a clone to work in. */
final class Team implements AutoCloseable {
  static final String WRITER = "maintainer";

  final FakeGitHub github = new FakeGitHub();
  final Scratch clone;
  final Scratch hosted;
  final List<ObjectNode> artifacts = new CopyOnWriteArrayList<>();
  private final PageServer storage = new PageServer();
  private final Workflow workflow;
  private final Path temp;

  /** {@code project} is a repository with its first commit on main. */
  Team(Path temp, Scratch project) {
    this.temp = temp;
    workflow = new Workflow(github, temp);
    hosted = new Scratch(temp.resolve("hosted.git"));
    clone = new Scratch(temp.resolve("clone"));
    project.git("clone", "-q", "--bare", ".", hosted.root().toString());
    project.git("clone", "-q", hosted.root().toString(), clone.root().toString());
    new HostedGit(github, hosted);
    github
        .on("GET", "/pulls/(\\d+)", call -> followBranch(Integer.parseInt(call.path().group(1))))
        .on(
            "GET",
            "/collaborators/" + WRITER + "/permission",
            call -> reply(200, Map.of("permission", "write")))
        .on(
            "GET",
            "/collaborators/reader/permission",
            call -> reply(200, Map.of("permission", "read")))
        .on("GET", "/actions/runs", call -> list("workflow_runs", runs(call.query("head_sha", ""))))
        .on(
            "GET",
            "/actions/runs/(\\d+)/artifacts",
            call ->
                list("artifacts", List.of(artifacts.get(Integer.parseInt(call.path().group(1))))))
        .on(
            "GET",
            "/actions/artifacts/(\\d+)/zip",
            call -> {
              String path = "/" + call.path().group(1) + ".zip";
              byte[] zip = zip(Integer.parseInt(call.path().group(1)));
              Reply archive = Reply.bytes("application/zip", zip);
              // GitHub sends the client on to a storage service, which refuses its token.
              storage.on(
                  path,
                  exchange ->
                      (exchange.getRequestHeaders().containsKey("Authorization")
                              ? Reply.html("No").status(403)
                              : archive)
                          .send(exchange));
              return aResponse().withStatus(302).withHeader("Location", storage.url(path)).build();
            });
  }

  static String branch(int number) {
    return "topic-" + number;
  }

  String head(int number) {
    return hosted.git("rev-parse", branch(number));
  }

  /** Starts a branch from main as it is on GitHub. */
  Scratch start(int number) {
    clone.git("fetch", "-q");
    clone.git("checkout", "-q", "-b", branch(number), "origin/main");
    return clone;
  }

  /** Goes back to a branch, with whatever was committed to it on GitHub. */
  Scratch resume(int number) {
    clone.git("fetch", "-q");
    clone.git("checkout", "-q", "-B", branch(number), "origin/" + branch(number));
    return clone;
  }

  void push(int number) {
    clone.commit("Change " + number);
    clone.git("push", "-q", "origin", branch(number));
  }

  /** Fails on a conflict. */
  void merge(int number) {
    clone.git("fetch", "-q");
    clone.git("checkout", "-q", "--detach", "origin/main");
    clone.git("merge", "-q", "--no-ff", "-m", "Merge", "origin/" + branch(number));
    clone.git("push", "-q", "origin", "HEAD:main");
  }

  /** The "Update branch" button. Fails on a conflict. */
  void update(int number) {
    resume(number).git("merge", "-q", "-m", "Update", "origin/main");
    clone.git("push", "-q", "origin", branch(number));
  }

  /** The program in a job that a pull request's event started. */
  Specgate job(int number, String directory) {
    Map<String, String> variables =
        workflow.pullRequest(
            number, head(number), hosted.git("rev-parse", "main"), FakeGitHub.NAME);
    return Specgate.in(resume(number).path(directory)).with(variables);
  }

  Run ci(int number) {
    return ci(number, "");
  }

  /** Runs the guard job, and keeps its artifact. */
  Run ci(int number, String directory) {
    int id = artifacts.size();
    Run run = job(number, directory).run("ci", "--out", folder(id).toString());
    ObjectNode artifact =
        FakeGitHub.JSON
            .createObjectNode()
            .put("id", id)
            .put("created_at", "2030-01-01T10:00:%02dZ".formatted(id));
    artifact.put("name", "specgate-result" + (directory.isEmpty() ? "" : "-" + directory));
    artifact
        .putObject("workflow_run")
        .put("id", id)
        .put("head_sha", head(number))
        .put("head_branch", branch(number))
        .putObject("head_repository")
        .put("full_name", FakeGitHub.NAME);
    artifacts.add(artifact);
    return run;
  }

  Path folder(int run) {
    return temp.resolve("run-" + run);
  }

  /** The accept job, which has no checkout and no browser. */
  Specgate commentJob(int number, String author, String body) {
    ObjectNode event = FakeGitHub.JSON.createObjectNode().put("action", "created");
    event.putObject("issue").put("number", number).putObject("pull_request");
    event
        .putObject("comment")
        .put("body", body)
        .put("created_at", "2030-01-01T11:00:00Z")
        .putObject("user")
        .put("login", author);
    return Specgate.in(Io.get(() -> Files.createTempDirectory(temp, "workspace")))
        .with(
            workflow.event(
                "issue_comment", event, hosted.git("rev-parse", "main"), "refs/heads/main"))
        .with("SPECGATE_BROWSER", "/nonexistent");
  }

  Run comment(int number, String body) {
    return commentJob(number, WRITER, body).run("accept", "--comment");
  }

  String lastReply() {
    return github.comments.getLast().path("body").asString();
  }

  @Override
  public void close() {
    github.close();
    storage.close();
  }

  private ResponseDefinition followBranch(int number) {
    github
        .pulls
        .get(number)
        .withObject("/head")
        .put("ref", branch(number))
        .put("sha", head(number));
    return null;
  }

  private List<JsonNode> runs(String head) {
    return artifacts.stream()
        .map(artifact -> artifact.path("workflow_run"))
        .filter(run -> run.path("head_sha").asString().equals(head))
        .toList();
  }

  private byte[] zip(int run) {
    Path zip = temp.resolve("run-" + run + ".zip");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "-cMf", zip.toString(), "-C", folder(run).toString(), ".");
    return Io.get(() -> Files.readAllBytes(zip));
  }

  private static ResponseDefinition list(String name, List<? extends JsonNode> items) {
    return reply(200, Map.of("total_count", items.size(), name, items));
  }
}
