package dev.specgate.actions;

import dev.specgate.engine.Fault;
import dev.specgate.reporter.accept.PullRequestAccept.Remark;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The {@code issue_comment} event. */
public final class CommentEvent {
  public static final String HOW_TO_ACCEPT = ActionsEvent.BY_REPLY;

  private CommentEvent() {}

  /** Empty for a comment on an issue, and for an edit, which somebody else may have made. */
  public static Optional<Remark> read(Map<String, String> environment) {
    if (!"issue_comment".equals(environment.get("GITHUB_EVENT_NAME"))) {
      throw Fault.input(
          "Answering a comment needs a workflow that runs on issue_comment. See examples/github/specgate.yml.");
    }
    JsonNode event = ActionsEvent.payload(environment.get("GITHUB_EVENT_PATH"));
    if (!event.path("action").asString("").equals("created")
        || !event.path("issue").has("pull_request")) {
      return Optional.empty();
    }
    JsonNode comment = event.path("comment");
    try {
      return Optional.of(
          new Remark(
              event.at("/issue/number").asInt(0),
              comment.at("/user/login").asString(""),
              comment.path("body").asString(""),
              Instant.parse(comment.path("created_at").asString(""))));
    } catch (DateTimeParseException _) {
      throw Fault.input(
          "The event at GITHUB_EVENT_PATH has no whole comment. Pass on the runner's own event.");
    }
  }
}
