package dev.specgate.cli;

import dev.specgate.actions.CommentEvent;
import dev.specgate.reporter.accept.Measured;
import dev.specgate.reporter.accept.PullRequestAccept;
import dev.specgate.reporter.accept.Receipt;
import dev.specgate.reporter.accept.Request;
import dev.specgate.reporter.summary.Plain;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code accept --commit} and {@code accept --comment}: the locks go to the pull request. */
record RemoteAccept(Wiring wiring, Output output) {
  /** The document of {@code --json}. */
  record Committed(String commit, List<String> screens) {}

  int commit(Measured run, Request request) {
    return show(github().commit(run, request));
  }

  int answerComment() {
    Optional<PullRequestAccept.Remark> command =
        CommentEvent.read(wiring.environment()).filter(PullRequestAccept.Remark::isCommand);
    if (command.isEmpty()) {
      Output.warn(
          wiring, "This is no new /specgate comment on a pull request, so there is nothing to do.");
      return 0;
    }
    return show(github().answer(command.get(), CommentEvent.HOW_TO_ACCEPT));
  }

  private PullRequestAccept github() {
    Map<String, String> environment = wiring.environment();
    return new PullRequestAccept(
        Hosts.detect(wiring).build(),
        environment.getOrDefault("GITHUB_TOKEN", ""),
        environment.getOrDefault("SPECGATE_COMMIT_TOKEN", ""),
        text -> Output.warn(wiring, text));
  }

  private int show(Receipt receipt) {
    output.print(
        wiring,
        new Committed(receipt.commit(), receipt.screens()),
        () -> receipt.text(Plain::line) + "\n");
    return 0;
  }
}
