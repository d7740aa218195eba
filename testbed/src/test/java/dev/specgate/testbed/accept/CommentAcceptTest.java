package dev.specgate.testbed.accept;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.review.FakeGitHub;
import dev.specgate.testbed.review.OpenApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code /specgate accept}, from a real run to a real commit. */
class CommentAcceptTest {
  private static Scratch shop;
  private Team team;

  @BeforeAll
  static void acceptTheShop(@TempDir Path folder) {
    shop = Shop.accepted(folder);
  }

  @BeforeEach
  void host(@TempDir Path folder) {
    team = new Team(folder, shop);
  }

  @AfterEach
  void stop() {
    team.close();
  }

  @Test
  void commitsWhatWasMeasuredAndReportsOnTheNewCommit() throws IOException {
    String measured = drift(1);

    team.comment(1, "/specgate accept More room for @everyone\r\n\r\nThanks!").expect(0);

    Scratch branch = team.resume(1);
    assertThat(branch.git("rev-parse", "HEAD^")).isEqualTo(measured);
    assertThat(branch.git("log", "-1", "--format=%B"))
        .contains("More room", "Accepted-by: maintainer");
    assertThat(branch.read(Shop.CART))
        .isEqualTo(
            Files.readString(team.folder(0).resolve("candidates/cart.mobile.json"))
                .replace("\"reason\": \"\"", "\"reason\": \"More room for @everyone\""));
    assertThat(branch.path(".specgate/lock/cart.mobile.png"))
        .hasSameBinaryContentAs(team.folder(0).resolve("candidates/cart.mobile.png"));
    assertCheck(1, "success");
    assertThat(team.github.botComments()).hasSize(2);
    assertThat(team.github.botComments().getFirst())
        .contains("Accepted in this pull request", "More room")
        .doesNotContain("Intended?", "@everyone", "fixed");
    assertThat(team.lastReply())
        .contains("Accepted `cart/mobile` and `checkout/mobile`", "close and reopen");
    team.ci(1).expect(0);
    OpenApi.assertDescribed(team.github.calls());
  }

  @Test
  void acceptsScreensOneAtATimeWithNoRunBetween() {
    String measured = drift(1);

    team.comment(1, "/specgate accept checkout: More room").expect(0);
    assertThat(team.hosted.git("diff", "--name-only", measured, team.head(1)))
        .contains("checkout")
        .doesNotContain("cart");
    assertThat(team.lastReply()).contains("Still open: `cart/mobile`");
    assertCheck(1, "failure");

    team.comment(1, "/specgate accept cart/mobile Here too").expect(0);
    assertCheck(1, "success");
    assertThat(team.resume(1).read(Shop.CHECKOUT)).contains("\"reason\": \"More room\"");
    assertRefused("/specgate accept Again", "nothing to accept");
  }

  @Test
  void makesOnlyTheCommitWithTheAppsToken() {
    drift(1);

    team.commentJob(1, Team.WRITER, "/specgate accept More room")
        .with("SPECGATE_COMMIT_TOKEN", "app-token")
        .run("accept", "--comment")
        .expect(0);

    assertThat(team.github.calls())
        .filteredOn(call ->
            !call.method().equals("GET")
                && call.request().getHeader("Authorization").endsWith("app-token"))
        .extracting(FakeGitHub.Call::url)
        .allMatch(url -> url.contains("/git/"))
        .anyMatch(url -> url.endsWith("heads/topic-1"));
    assertThat(team.lastReply()).doesNotContain("reopen");
  }

  @Test
  void explainsEachRefusalAndCommitsNothing() {
    String head = drift(1);

    for (String stranger : List.of("reader", "unknown")) {
      team.commentJob(1, stranger, "/specgate accept Mine now")
          .run("accept", "--comment")
          .expect(2);
      assertThat(team.lastReply()).contains("write access");
    }
    assertRefused("/specgate accept", "reason is missing");
    assertRefused("/specgate accept checkout", "reason is missing");
    assertRefused("/specgate accept chekcout More room", "Did you mean \"checkout\"");
    assertRefused("/specgate approve it", "only command is accept");

    team.github.refuse("POST", "/git/commits");
    assertRefused("/specgate accept More room", "contents: write");
    team.artifacts.getFirst().put("expired", true);
    assertRefused("/specgate accept More room", "expired");
    team.artifacts.getFirst().put("created_at", "2030-01-01T11:00:01Z");
    assertRefused("/specgate accept More room", "after this comment");
    team.github.pulls.get(1).put("state", "closed");
    assertRefused("/specgate accept More room", "closed");
    team.github.pulls.get(1).withObject("/head/repo").put("full_name", "someone/shop");
    assertRefused("/specgate accept More room", "fork");

    int replies = team.github.comments.size();
    team.comment(1, "> /specgate accept More room\n\nShould we?").expect(0);
    assertThat(team.github.comments).hasSize(replies);
    assertThat(team.head(1)).isEqualTo(head);
  }

  @Test
  void neverAcceptsForAHeadThatHasMoved() {
    String measured = drift(1);
    Shop.changeCheckout(team.resume(1));
    team.clone.commit("Not only locks\n\nSpecgate-Measured: " + measured);
    team.clone.git("push", "-q", "origin", "topic-1");
    assertRefused("/specgate accept More room", "has moved");
    team.push(1);
    String later = team.head(1);
    assertRefused("/specgate accept More room", "has moved");

    team.hosted.git("update-ref", "refs/heads/topic-1", measured);
    AtomicBoolean pushed = new AtomicBoolean();
    team.github.on(
        "PATCH",
        "/git/refs/heads/.*",
        call -> {
          pushed.set(team.hosted.git("update-ref", "refs/heads/topic-1", later).isEmpty());
          return null;
        });
    team.comment(1, "/specgate accept More room").expect(2);
    assertThat(pushed).isTrue();
    assertThat(team.lastReply()).contains("has moved");
    assertThat(team.head(1)).isEqualTo(later);
  }

  @Test
  void letsTwoPullRequestsThatAcceptedOneScreenBothMerge() {
    drift(1);
    for (int number : List.of(2, 3)) {
      Shop.changeCheckout(team.start(number));
      team.push(number);
      team.ci(number).expect(1);
    }
    team.comment(1, "/specgate accept More room").expect(0);
    team.comment(2, "/specgate accept Green").expect(0);
    team.merge(1);

    String unaccepted = team.head(3);
    team.comment(3, "/specgate accept Green").expect(2);
    assertThat(team.lastReply())
        .contains("main has changed checkout.mobile.json", "Update the branch");
    assertThat(team.head(3)).isEqualTo(unaccepted);

    team.comment(2, "/specgate accept Green").expect(2);
    assertThat(team.lastReply())
        .contains("ends the conflict", "Update the branch")
        .doesNotContain("fork");
    team.update(2);
    team.ci(2).expect(1);
    team.comment(2, "/specgate accept Green").expect(0);
    team.merge(2);
    team.clone.specgate().run("guard").expect(0);
  }

  @Test
  void servesEveryProjectAndLeavesPicturesInLfsOut() {
    Shop.write(new Scratch(team.start(1).path("admin")))
        .write(".gitattributes", "*.png filter=lfs\n");
    team.push(1);
    team.ci(1).expect(0);
    team.ci(1, "admin").expect(2);
    String measured = team.head(1);

    team.comment(1, "/specgate accept First look").expect(0);

    assertThat(team.hosted.git("diff", "--name-only", measured, team.head(1)).lines())
        .containsExactly("admin/" + Shop.CART, "admin/" + Shop.CHECKOUT);
    assertThat(team.lastReply()).contains("2 reference pictures");
    assertThat(team.github.checks)
        .filteredOn(check -> check.path("head_sha").asString().equals(team.head(1)))
        .extracting(
            check -> check.path("name").asString() + " " + check.path("conclusion").asString())
        .containsExactlyInAnyOrder("specgate/ui success", "specgate/ui (admin) success");
  }

  @Test
  void writesNothingButLocksWhateverTheArtifactSays() {
    drift(1);
    Scratch artifact = new Scratch(team.folder(0));
    String run = artifact.read("run.json");

    artifact.replace("run.json", "\"root\": \"\"", "\"root\": \"../up\"");
    assertRefused("/specgate accept More room", "cannot be one");
    artifact.replace("run.json", "../up", "src");
    assertRefused("/specgate accept More room", "has no src/.specgate");
    artifact.write("run.json", run).write("candidates/cart.mobile.json", "#!/bin/sh");
    assertRefused("/specgate accept More room", "damaged");
  }

  @Test
  void commitsAFolderFromABuildWithNoComment() {
    drift(1);
    String[] command = {
      "accept", "--from", team.folder(0).toString(), "--reason", "More room", "--commit", "--json"
    };

    Run run = team.job(1, "").run(command).expect(0);

    assertThat(run.json().path("commit").asString()).isEqualTo(team.head(1));
    assertCheck(1, "success");
    Shop.changeCheckout(team.resume(1));
    team.push(1);
    assertThat(team.job(1, "").run(command).expect(2).err()).contains("has moved");
    assertThat(team.clone.specgate().run(command).expect(2).err())
        .contains("not a build of a pull request");
  }

  /** Opens a pull request that changes both screens, and returns its head once it has failed. */
  private String drift(int number) {
    Shop.changeBoth(team.start(number));
    team.push(number);
    team.ci(number).expect(1);
    return team.head(number);
  }

  private void assertRefused(String comment, String why) {
    String head = team.head(1);
    team.comment(1, comment).expect(2);
    assertThat(team.lastReply()).contains("Nothing was accepted", why);
    assertThat(team.head(1)).isEqualTo(head);
  }

  private void assertCheck(int number, String conclusion) {
    assertThat(team.github.lastCheck().path("head_sha").asString()).isEqualTo(team.head(number));
    assertThat(team.github.lastCheck().path("conclusion").asString()).isEqualTo(conclusion);
  }
}
