package dev.specgate.testbed.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import dev.specgate.testbed.review.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code specgate ci} in a multibranch build, with no plugin. Field case 42. */
class JenkinsBuildTest {
  @TempDir Path folder;

  private final FakeGitHub github = new FakeGitHub();
  private Scratch repository;
  private volatile String knownToGitHub;

  @BeforeEach
  void start() {
    repository = Scratch.in(folder).page("<h1 id=title>Shop</h1>");
    repository.replace(
        ".specgate/screens.config.json",
        "\"page\": {}",
        "\"page\": {\"sources\": [\"index.html\"]}");
    repository.commit("Start");
    github.on(
        "POST",
        "/check-runs",
        call ->
            call.body().path("head_sha").asString().equals(knownToGitHub)
                ? null
                : FakeGitHub.error(422, "No commit found for SHA"));
  }

  @AfterEach
  void stop() {
    github.close();
  }

  @Test
  void driftLandsOnTheHeadAndNotOnJenkinssMerge() throws IOException {
    repository.specgate().run("accept", "--reason", "First").expect(0);
    repository.commit("Lock");
    repository
        .branch("topic")
        .replace("index.html", "id=title", "id=title style='padding-top: 40px'");
    String head = repository.commit("Pad");
    mergeMainAs("Jenkins");

    assertVerdictOn(head, 1);

    assertThat(github.botComments())
        .singleElement()
        .asString()
        .contains("padding-top", "accept --from")
        .doesNotContain("/specgate accept");
    JsonNode overview = FakeGitHub.JSON.readTree(repository.read(".specgate/out/overview.json"));
    assertThat(overview.path("headline").asString()).isEqualTo("1 change on 1 screen");
    assertThat(overview.at("/causes/0/got").asString()).isEqualTo("40px (+40px)");
    assertThat(repository.path(".specgate/out/" + overview.at("/causes/0/gotCrop").asString()))
        .isRegularFile();
  }

  @Test
  void anUpToDatePullRequestIsItsOwnHead() {
    repository.git("update-ref", "refs/remotes/origin/main", "main");

    assertVerdictOn(editDocs(), 0);
  }

  @Test
  void aMergeThatTheAuthorPushedIsTheHead() {
    editDocs();

    assertVerdictOn(mergeMainAs("Author"), 0);
  }

  @Test
  void theFetchedRefDecidesWhoeverMerged() {
    String head = editDocs();
    String merge = mergeMainAs("Build bot");
    repository.git("update-ref", "refs/remotes/origin/PR-7", head);
    assertVerdictOn(head, 0);

    repository.git("commit", "-q", "--amend", "--no-edit", "--author", "Jenkins <nobody@nowhere>");
    repository.git("update-ref", "refs/remotes/origin/PR-7", "HEAD");
    assertThat(repository.git("rev-parse", "HEAD")).isNotEqualTo(merge);
    assertVerdictOn(repository.git("rev-parse", "HEAD"), 0);
  }

  @Test
  void githubsMergeRefHasTheHeadSecond() {
    String head = editDocs();
    repository.git("checkout", "-q", "--detach", "main");
    repository.git("merge", "-q", "--no-ff", "-m", "Merge " + head + " into main", head);

    assertVerdictOn(head, 0);
  }

  private String editDocs() {
    return repository.branch("topic").write("README.md", "Words").commit("Document");
  }

  private String mergeMainAs(String author) {
    repository.git("checkout", "-q", "main");
    repository.git("update-ref", "refs/remotes/origin/main", repository.commit("Move on"));
    repository.git("checkout", "-q", "--detach", "topic");
    repository.git("merge", "-q", "--no-ff", "--no-commit", "main");
    repository.git("commit", "-q", "-m", "Merge main", "--author", author + " <nobody@nowhere>");
    return repository.git("rev-parse", "HEAD");
  }

  private void assertVerdictOn(String head, int exit) {
    github.pull(7, head);
    github.checks.clear();
    knownToGitHub = head;
    Specgate build =
        repository
            .specgate()
            .with("JENKINS_URL", "https://ci.example/")
            .with("BRANCH_NAME", "PR-7")
            .with("CHANGE_ID", "7")
            .with("CHANGE_TARGET", "main")
            .with("CHANGE_URL", github.serverUrl() + "/" + FakeGitHub.NAME + "/pull/7")
            .with("GIT_COMMIT", repository.git("rev-parse", "HEAD"))
            .with("GITHUB_TOKEN", FakeGitHub.TOKEN);

    build.run("ci").expect(exit);

    assertThat(github.checks).hasSize(1);
    assertThat(github.statuses).isEmpty();
  }
}
