package dev.specgate.testbed.review;

import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Digest;
import dev.specgate.testbed.harness.Io;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * What GitHub's runner gives a step: an event, variables, and files for its summary and outputs.
 */
public record Workflow(FakeGitHub github, Path temp) {
  public static final int NUMBER = 7;

  public Map<String, String> pullRequest(String head, String base) {
    return pullRequest(NUMBER, head, base, FakeGitHub.NAME);
  }

  /** Also makes {@code head} the pull request's head on GitHub. */
  public Map<String, String> pullRequest(int number, String head, String base, String from) {
    github.pull(number, head);
    ObjectNode event = FakeGitHub.JSON.createObjectNode().put("number", number);
    ObjectNode pull = event.putObject("pull_request").put("number", number);
    pull.putObject("head").put("sha", head).putObject("repo").put("full_name", from);
    pull.putObject("base").put("sha", base).put("ref", "main");
    return event("pull_request", event, head, "refs/pull/" + number + "/merge");
  }

  public Map<String, String> pushToMain(String commit) {
    github.history.addFirst(commit);
    return event("push", FakeGitHub.JSON.createObjectNode(), commit, "refs/heads/main");
  }

  public Map<String, String> mergeGroup(String head, String base) {
    ObjectNode event = FakeGitHub.JSON.createObjectNode();
    event
        .putObject("merge_group")
        .put("head_sha", head)
        .put("base_sha", base)
        .put("base_ref", "refs/heads/main");
    return event("merge_group", event, head, "refs/heads/gh-readonly-queue/main/pr-7");
  }

  /** The run of a fork's pull request has ended. */
  public Map<String, String> forkRunEnded(String head, String mainTip) {
    ObjectNode event = FakeGitHub.JSON.createObjectNode();
    ObjectNode run = event.putObject("workflow_run").put("id", 41).put("event", "pull_request");
    run.put("head_sha", head).put("head_branch", "topic").putArray("pull_requests");
    run.putObject("head_repository").put("full_name", "someone/shop");
    return event("workflow_run", event, mainTip, "refs/heads/main");
  }

  public Map<String, String> event(String name, ObjectNode event, String sha, String ref) {
    event.putObject("repository").put("full_name", FakeGitHub.NAME).put("default_branch", "main");
    Path file = temp.resolve("event-" + Digest.of(event.toString()) + ".json");
    AtomicFile.write(file, event.toString());
    Map<String, String> variables = new HashMap<>();
    variables.put("GITHUB_ACTIONS", "true");
    variables.put("GITHUB_EVENT_NAME", name);
    variables.put("GITHUB_EVENT_PATH", file.toString());
    variables.put("GITHUB_SHA", sha);
    variables.put("GITHUB_REF", ref);
    variables.put("GITHUB_RUN_ID", "42");
    variables.put("GITHUB_REPOSITORY", FakeGitHub.NAME);
    variables.put("GITHUB_API_URL", github.apiUrl());
    variables.put("GITHUB_SERVER_URL", github.serverUrl());
    variables.put("GITHUB_TOKEN", FakeGitHub.TOKEN);
    variables.put("GITHUB_STEP_SUMMARY", temp.resolve("summary.md").toString());
    variables.put("GITHUB_OUTPUT", temp.resolve("outputs").toString());
    return variables;
  }

  public String summary() {
    return Io.get(() -> Files.readString(temp.resolve("summary.md")));
  }

  public List<String> outputs() {
    return Io.get(() -> Files.readAllLines(temp.resolve("outputs")));
  }
}
