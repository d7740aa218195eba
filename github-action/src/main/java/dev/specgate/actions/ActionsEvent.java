package dev.specgate.actions;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.Jackson;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Turns the event that started a workflow into a {@link Build}. */
final class ActionsEvent {
  private static final String BRANCH = "refs/heads/";
  static final String BY_REPLY = "Reply `/specgate accept <reason>`.";
  private static final String BY_DOWNLOAD =
      "Download this run's `specgate-result` artifact, run `specgate accept --from <folder> --reason \"<why>\"`"
          + " and push the locks.";

  private final Map<String, String> environment;
  private final JsonNode event;
  private final @Nullable Remote remote;

  private ActionsEvent(Map<String, String> environment) {
    this.environment = environment;
    this.event = payload(variable("GITHUB_EVENT_PATH"));
    String name = variable("GITHUB_REPOSITORY");
    this.remote =
        name == null
            ? null
            : new Remote(
                requireNonNullElse(variable("GITHUB_API_URL"), "https://api.github.com"),
                requireNonNullElse(variable("GITHUB_SERVER_URL"), "https://github.com"),
                name);
  }

  static Build read(Map<String, String> environment) {
    return new ActionsEvent(environment).build();
  }

  private Build build() {
    String name = requireNonNullElse(variable("GITHUB_EVENT_NAME"), "");
    String sha = variable("GITHUB_SHA");
    if (event.has("pull_request") && !name.equals("push")) {
      // Here GITHUB_SHA is the target's tip, which lets a checkout of the wrong side be noticed.
      return pullRequest(name.equals("pull_request_target") ? sha : text("/pull_request/base/sha"));
    }
    return switch (name) {
      case "workflow_run" -> relayed();
      case "merge_group" ->
          new Build(
              Build.Trigger.MERGE_QUEUE,
              remote,
              Optional.ofNullable(text("/merge_group/head_sha")).orElse(sha),
              null,
              text("/merge_group/base_sha"),
              branch(text("/merge_group/base_ref")),
              ownLink(),
              "Update the pull request's branch, and accept there.");
      default -> {
        boolean onDefault = name.equals("schedule") || isDefault(branch(variable("GITHUB_REF")));
        yield commit(
            onDefault ? Build.Trigger.DEFAULT_BRANCH : Build.Trigger.OTHER, sha, ownLink());
      }
    };
  }

  private Build pullRequest(@Nullable String base) {
    // A fork that was deleted has no repository any more.
    JsonNode source = event.at("/pull_request/head/repo");
    boolean fork = source.isNull() || isElsewhere(source);
    int number = event.at("/pull_request/number").asInt(event.path("number").asInt(0));
    return new Build(
        Build.Trigger.PULL_REQUEST,
        remote,
        text("/pull_request/head/sha"),
        number > 0 ? new Build.PullRequest(number, fork) : null,
        base,
        Optional.ofNullable(text("/pull_request/base/ref")).orElse(variable("GITHUB_BASE_REF")),
        ownLink(),
        fork ? BY_DOWNLOAD : BY_REPLY);
  }

  /** The run that finished is the one to report on. For a fork, its event names no pull request. */
  private Build relayed() {
    String head = text("/workflow_run/head_sha");
    String link = link(text("/workflow_run/id"));
    String branch = text("/workflow_run/head_branch");
    String cause = requireNonNullElse(text("/workflow_run/event"), "pull_request");
    JsonNode source = event.at("/workflow_run/head_repository");
    boolean fork = isElsewhere(source);
    if (!cause.startsWith("pull_request")) {
      boolean onDefault = !fork && isDefault(branch);
      return commit(onDefault ? Build.Trigger.DEFAULT_BRANCH : Build.Trigger.OTHER, head, link);
    }
    String owner = source.path("full_name").asString("").replaceFirst("/.*", "");
    // A fork's run lists the pull requests into the fork, whose numbers mean nothing here.
    int number = fork ? 0 : event.at("/workflow_run/pull_requests/0/number").asInt(0);
    return new Build(
        Build.Trigger.PULL_REQUEST,
        remote,
        head,
        new Build.PullRequest(
            number, fork, owner.isEmpty() || branch == null ? null : owner + ":" + branch),
        variable("GITHUB_SHA"),
        null,
        link,
        fork ? BY_DOWNLOAD : BY_REPLY);
  }

  private Build commit(Build.Trigger trigger, @Nullable String head, @Nullable String link) {
    return new Build(trigger, remote, head, null, null, null, link, BY_DOWNLOAD);
  }

  private boolean isElsewhere(JsonNode repository) {
    String name = repository.path("full_name").stringValue(null);
    return name != null && remote != null && !name.equalsIgnoreCase(remote.name());
  }

  private boolean isDefault(@Nullable String branch) {
    return requireNonNullElse(text("/repository/default_branch"), "main").equals(branch);
  }

  private @Nullable String ownLink() {
    return link(variable("GITHUB_RUN_ID"));
  }

  private @Nullable String link(@Nullable String run) {
    return remote == null || run == null ? null : remote.url() + "/actions/runs/" + run;
  }

  private @Nullable String text(String pointer) {
    JsonNode value = event.at(pointer);
    return value.isString() || value.isNumber() ? value.asString("") : null;
  }

  private @Nullable String variable(String name) {
    String value = environment.getOrDefault(name, "").strip();
    return value.isEmpty() ? null : value;
  }

  private static @Nullable String branch(@Nullable String ref) {
    return ref != null && ref.startsWith(BRANCH) ? ref.substring(BRANCH.length()) : ref;
  }

  static JsonNode payload(@Nullable String path) {
    ObjectMapper mapper = Jackson.MAPPER;
    try {
      return path == null ? mapper.createObjectNode() : mapper.readTree(new File(path));
    } catch (JacksonException e) {
      throw Fault.infrastructure(
          "The event at GITHUB_EVENT_PATH ("
              + path
              + ") is missing or is not JSON. In a container, mount the runner's temporary folder.",
          e);
    }
  }
}
