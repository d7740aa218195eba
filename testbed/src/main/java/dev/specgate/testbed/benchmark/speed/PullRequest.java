package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * A branch with one commit, checked out, and the variables that GitHub Actions would set for it.
 */
record PullRequest(Map<String, String> variables) {
  private static final String REPOSITORY = "benchmark/site";

  /** What the pull request does to the files. */
  interface Work {
    void on(Path root) throws IOException;
  }

  static PullRequest open(Workspace workspace, Work work) throws IOException {
    ObjectNode event = Workspace.JSON.createObjectNode().put("number", 1);
    event.withObject("/pull_request").put("number", 1);
    describe(workspace, event.withObject("/pull_request/base"), "main");
    workspace.git("checkout", "-q", "-B", "change");
    work.on(workspace.root());
    workspace.commit("Make a change");
    String head = describe(workspace, event.withObject("/pull_request/head"), "change");
    Path file = Files.writeString(workspace.root().resolve(".git/event.json"), event.toString());
    return new PullRequest(
        Map.of(
            "GITHUB_ACTIONS",
            "true",
            "GITHUB_EVENT_NAME",
            "pull_request",
            "GITHUB_EVENT_PATH",
            file.toString(),
            "GITHUB_REPOSITORY",
            REPOSITORY,
            "GITHUB_SHA",
            head));
  }

  private static String describe(Workspace workspace, ObjectNode side, String branch)
      throws IOException {
    String commit = workspace.git("rev-parse", branch).strip();
    side.put("sha", commit).put("ref", branch).putObject("repo").put("full_name", REPOSITORY);
    return commit;
  }
}
