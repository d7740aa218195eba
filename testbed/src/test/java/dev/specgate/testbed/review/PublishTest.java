package dev.specgate.testbed.review;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static dev.specgate.testbed.review.Results.finding;
import static dev.specgate.testbed.review.Results.screen;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.run.Shard;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What reaches GitHub for a given result, and what happens when GitHub will not have it. */
class PublishTest {
  private static final String MAIN = "0".repeat(39) + "1";
  private static final String FIRST = "a".repeat(40);
  private static final String SECOND = "b".repeat(40);
  private static final String THIRD = "c".repeat(40);
  private static final ScreenResult DRIFT = screen("cart", finding("cart.total", "56px"));
  private static final ScreenResult CLEAN = screen("cart");

  @TempDir Path temp;

  private final FakeGitHub github = new FakeGitHub();
  private Workflow workflow;
  private Results results;

  @BeforeEach
  void start() {
    workflow = new Workflow(github, temp);
    results = new Results(temp.resolve("results"));
  }

  @AfterEach
  void stop() {
    github.close();
  }

  @Test
  void aPullRequestThatNeverDriftedGetsOnlyTheCheck() {
    push(FIRST, CLEAN).expect(0);

    assertThat(github.comments).isEmpty();
    assertThat(github.lastCheck().path("conclusion").asString()).isEqualTo("success");
    assertThat(workflow.outputs()).contains("outcome=clean", "screens=1", "changes=0");
  }

  @Test
  void theCommentTellsWhatIsNewAndFixedAndKeepsThatOnARerun() {
    push(FIRST, screen("cart", finding("old", "56px"), finding("kept", "56px"))).expect(1);
    ScreenResult next = screen("cart", finding("kept", "56px"), finding("fresh", "56px"));

    for (int run = 0; run < 2; run++) {
      push(SECOND, next).expect(1);
      assertThat(onlyComment()).contains("Since the last push: 1 new, 1 fixed (`old margin-top`)");
      assertThat(onlyComment().lines().filter(line -> line.contains("**new**")))
          .singleElement()
          .asString()
          .contains("fresh");
    }
  }

  @Test
  void nothingIsCalledFixedWhileItsScreenCannotBeMeasured() {
    push(FIRST, DRIFT).expect(1);
    var dead = new ScreenResult.Problem(Fault.Kind.INFRASTRUCTURE, "Nothing answers.");

    push(
            SECOND,
            new ScreenResult(
                "cart",
                "mobile",
                null,
                Outcome.ERROR,
                List.of(),
                dead,
                List.of(),
                List.of(),
                List.of()))
        .expect(2);

    assertThat(onlyComment())
        .contains("not the UI", "Nothing answers.")
        .doesNotContain("fixed", "/specgate accept");
  }

  @Test
  void anOlderCommitsRunLeavesTheCommentAndItsPicturesAlone() {
    Map<String, String> slow = workflow.pullRequest(FIRST, MAIN);
    push(SECOND, DRIFT).expect(1);
    String current = onlyComment();

    publish(slow, results.write(FIRST, screen("cart", finding("stale", "1px")))).expect(1);
    assertThat(onlyComment()).isEqualTo(current);

    // A third push is under way, so neither commit is the head.
    github.pull(Workflow.NUMBER, THIRD);
    compares(FIRST, SECOND, "ahead");
    publish(slow, results.write(FIRST, CLEAN)).expect(0);

    assertThat(onlyComment()).isEqualTo(current);
    assertThat(github.pictures(current)).hasSize(2);
    assertThat(github.lastCheck().path("head_sha").asString()).isEqualTo(FIRST);
  }

  @Test
  void aSlowRunStartsNoCommentThatALaterCleanRunWouldNeverCorrect() {
    Map<String, String> slow = workflow.pullRequest(FIRST, MAIN);
    push(SECOND, CLEAN).expect(0);
    compares(FIRST, SECOND, "diverged");

    publish(slow, results.write(FIRST, DRIFT)).expect(1);
    assertThat(github.comments).isEmpty();

    // Here GitHub has yet to notice the push that started the run.
    Map<String, String> quick = workflow.pullRequest(THIRD, MAIN);
    github.pull(Workflow.NUMBER, SECOND);
    compares(THIRD, SECOND, "behind");
    publish(quick, results.write(THIRD, DRIFT)).expect(1);
    assertThat(onlyComment()).contains("cart.total");
  }

  @Test
  void twoThousandFindingsInWideCharactersFit() {
    Finding[] findings =
        IntStream.range(0, 2000)
            .mapToObj(i -> finding("見出し🎉".repeat(20) + i, "値🎉".repeat(60)))
            .toArray(Finding[]::new);

    push(FIRST, screen("cart", findings)).expect(1);

    String body = onlyComment();
    long rows = body.lines().filter(line -> line.startsWith("| HIGH")).count();
    assertThat(body)
        .startsWith("<!-- specgate:")
        .contains("*" + (2000 - rows) + " more left out", "</details>", "/specgate accept");
    assertThat(github.lastCheck().at("/output/annotations")).hasSize(50);
  }

  @Test
  void oneCommentRemainsAmongManyAfterALostAnswer() {
    IntStream.range(0, 128)
        .forEach(i -> github.comment(Workflow.NUMBER, "someone", "Comment " + i));
    String copy = "<!-- specgate:default -->\nI pasted this.";
    JsonNode human = github.comment(Workflow.NUMBER, "someone", copy);
    github.on(
        "POST",
        "/issues/7/comments",
        call -> {
          github.comment(Workflow.NUMBER, FakeGitHub.BOT, call.body().path("body").asString());
          return aResponse()
              .withFault(com.github.tomakehurst.wiremock.http.Fault.EMPTY_RESPONSE)
              .build();
        });

    push(FIRST, DRIFT).expect(1);
    push(SECOND, CLEAN).expect(0);

    assertThat(onlyComment()).contains("1 screen clean");
    assertThat(github.comments).hasSize(130);
    assertThat(human.path("body").asString()).isEqualTo(copy);
  }

  @Test
  void twoRunsThatPostAtOnceLeaveOneComment() {
    github.on(
        "POST",
        "/issues/7/comments",
        call -> {
          github.comment(
              Workflow.NUMBER, FakeGitHub.BOT, "<!-- specgate:default -->\nThe other run.");
          return null;
        });

    push(FIRST, DRIFT).expect(1);

    assertThat(onlyComment()).contains("cart.total");
  }

  @Test
  void aPersonalTokenEditsItsOwnCommentAndPostsAStatus() {
    github.on("GET", "^/user", call -> FakeGitHub.reply(200, Map.of("login", "robot")));
    github.refuse("POST", "/check-runs");
    JsonNode own = github.comment(Workflow.NUMBER, "robot", "<!-- specgate:default -->\nEarlier.");

    Run run = push(FIRST, DRIFT).expect(1);

    assertThat(github.comments).hasSize(1);
    assertThat(own.path("body").asString()).contains("cart.total");
    assertThat(github.statuses)
        .singleElement()
        .satisfies(status -> {
          assertThat(status.path("state").asString()).isEqualTo("failure");
          assertThat(status.path("sha").asString()).isEqualTo(FIRST);
        });
    assertThat(run.out()).contains("::error file=src/");
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void projectsKeepACommentAndACheckEach() {
    Map<String, String> event = workflow.pullRequest(FIRST, MAIN);

    publish(event, results.write("shop", FIRST, Shard.WHOLE, DRIFT)).expect(1);
    publish(event, results.write("admin", FIRST, Shard.WHOLE, CLEAN)).expect(0);

    assertThat(onlyComment()).contains("specgate (shop)", "cart.total");
    assertThat(github.checks)
        .extracting(
            check -> check.path("name").asString() + " " + check.path("conclusion").asString())
        .containsExactly("specgate/ui (shop) failure", "specgate/ui (admin) success");
  }

  @Test
  void picturesNeitherPileUpNorReachAClone() {
    for (int i = 0; i < 100; i++) {
      assertThat(push("%040x".formatted(i + 2), DRIFT).expect(1).err()).isEmpty();
    }

    assertThat(github.refs.keySet()).containsExactly("refs/specgate/pr-7/default");
    JsonNode commit = github.objects.get(github.refs.get("refs/specgate/pr-7/default"));
    assertThat(commit.path("parents")).isEmpty();
    assertThat(github.objects.get(commit.path("tree").asString()).path("tree")).hasSize(3);
    assertThat(github.pictures(onlyComment())).hasSize(2);
  }

  @Test
  void twoPullRequestsPublishingAtOnceKeepTheirPictures() {
    List<Map<String, String>> events =
        List.of(
            workflow.pullRequest(1, FIRST, MAIN, FakeGitHub.NAME),
            workflow.pullRequest(2, SECOND, MAIN, FakeGitHub.NAME));

    events.parallelStream()
        .forEach(event -> publish(event, results.write(event.get("GITHUB_SHA"), DRIFT)).expect(1));

    assertThat(github.pictures(String.join("\n", github.botComments())))
        .hasSize(4)
        .doesNotHaveDuplicates();
  }

  @Test
  void aPushToMainRemovesThePicturesOfLongClosedPullRequests() {
    github.pull(1, FIRST).put("closed_at", "2020-01-01T00:00:00Z");
    github
        .pull(2, FIRST)
        .put("closed_at", Instant.ofEpochSecond(Instant.now().getEpochSecond()).toString());
    github.pull(3, FIRST);
    IntStream.rangeClosed(1, 3)
        .forEach(n -> github.refs.put("refs/specgate/pr-" + n + "/default", FIRST));

    publish(workflow.pushToMain(MAIN), results.write(MAIN, CLEAN)).expect(0);

    assertThat(github.refs)
        .containsOnlyKeys("refs/specgate/pr-2/default", "refs/specgate/pr-3/default");
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void withoutWriteAccessToContentsTheCommentLinksTheArtifact() {
    github.refuse("POST", "/git/.*");

    push(FIRST, DRIFT).expect(1);

    assertThat(onlyComment())
        .contains(
            "`56px` (+40px)", "artifact](" + github.serverUrl() + "/acme/shop/actions/runs/42)")
        .doesNotContain("![");
  }

  @Test
  void aReadOnlyTokenStillGivesTheTrueVerdict() {
    github.refuse("POST|PATCH|DELETE", ".*");

    for (String from : List.of("someone/shop", FakeGitHub.NAME)) {
      Run run =
          publish(workflow.pullRequest(7, FIRST, MAIN, from), results.write(FIRST, DRIFT))
              .expect(1);

      assertThat(run.out())
          .contains(",line=12,title=specgate%3A cart.total::margin-top 16px → 56px");
      assertThat(run.err())
          .contains("pull-requests: write")
          .doesNotContain("\tat ", FakeGitHub.TOKEN);
    }
    assertThat(workflow.summary()).contains("cart.total", "accept --from");
  }

  @Test
  void aForksResultGoesToThePullRequestThatTheEventNames() {
    github.pull(3, SECOND);
    github.pull(9, FIRST);

    publish(workflow.forkRunEnded(FIRST, MAIN), results.write(FIRST, DRIFT)).expect(1);

    assertThat(github.comments)
        .singleElement()
        .matches(comment -> comment.path("issue").asInt() == 9);
    assertThat(onlyComment())
        .contains("accept --from", "runs/41")
        .doesNotContain("/specgate accept");
    assertThat(github.lastCheck().path("head_sha").asString()).isEqualTo(FIRST);
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void driftAlreadyOnMainIsListedAndOnlyNewDriftFails() {
    publish(workflow.pushToMain(MAIN), results.write(MAIN, DRIFT)).expect(1);
    // Neither a build that compared nothing nor one that is still running hides the record.
    publish(workflow.pushToMain("d".repeat(40)), "nowhere").expect(2);
    github.history.addFirst(THIRD);

    push(FIRST, DRIFT).expect(0);
    assertThat(onlyComment()).contains("1 change already on main", "cart.total");
    assertThat(github.lastCheck().path("conclusion").asString()).isEqualTo("success");

    push(SECOND, screen("cart", finding("cart.total", "99px"))).expect(1);
    push(SECOND, screen("help", finding("cart.total", "56px"))).expect(1);
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void serverErrorsAndRateLimitsAreRetried() {
    AtomicInteger checks = new AtomicInteger();
    AtomicInteger posts = new AtomicInteger();
    github.on(
        "POST",
        "/check-runs",
        call -> checks.incrementAndGet() == 1 ? FakeGitHub.error(502, "Bad Gateway") : null);
    github.on(
        "POST",
        "/issues/7/comments",
        call ->
            switch (posts.incrementAndGet()) {
              case 1 -> aResponse().withStatus(403).withHeader("Retry-After", "0").build();
              case 2 -> FakeGitHub.error(500, "Oops");
              default -> null;
            });

    push(FIRST, DRIFT).expect(1);

    assertThat(onlyComment()).contains("cart.total");
    assertThat(github.checks).hasSize(1);
  }

  @Test
  void aRateLimitOfAnHourIsNotWaitedForAndChangesNoVerdict() {
    github.on(
        ".*", ".*", call -> aResponse().withStatus(429).withHeader("Retry-After", "3600").build());

    assertThat(push(FIRST, CLEAN).expect(0).err()).contains("HTTP 429");
    push(FIRST, DRIFT).expect(1);

    assertThat(github.calls()).hasSize(2);
  }

  @Test
  void shardsMergeIntoOneCommentAndAMissingOrDoubledOneIsAnError() {
    Map<String, String> event = workflow.pullRequest(FIRST, MAIN);
    String one = results.write("", FIRST, new Shard(1, 2), DRIFT);
    String two =
        results.write("", FIRST, new Shard(2, 2), screen("help", finding("cart.total", "56px")));

    publish(event, temp.resolve("results").toString(), "--out", "merged").expect(1);
    assertThat(onlyComment()).contains("1 change on 2 of 2 screens");
    assertThat(new ResultFolder(temp.resolve("merged")).read().crops().files()).hasSize(4);

    assertThat(publish(event, two).expect(2).text()).contains("shard 1/2 is missing");
    assertThat(github.lastCheck().path("conclusion").asString()).isEqualTo("failure");
    assertThat(publish(event, one, two, one).expect(2).text()).contains("duplicate of shard 1/2");
  }

  @Test
  void aFolderFromAnotherCommitOrNoFolderFailsTheCheck() {
    Map<String, String> event = workflow.pullRequest(SECOND, MAIN);

    assertThat(publish(event, results.write(FIRST, CLEAN)).expect(2).err())
        .contains("is for commit " + FIRST);
    assertThat(publish(event, "nowhere", "--json").expect(2).json().path("outcome").asString())
        .isEqualTo("error");

    assertThat(github.checks)
        .hasSize(2)
        .allMatch(check -> check.path("conclusion").asString().equals("failure"));
  }

  private void compares(String base, String head, String status) {
    var answer =
        Map.of(
            "status",
            status,
            "commits",
            List.of(),
            "base_commit",
            Map.of(),
            "merge_base_commit",
            Map.of());
    github.on("GET", "/compare/" + base + "..." + head, call -> FakeGitHub.reply(200, answer));
  }

  private Run push(String head, ScreenResult screen) {
    return publish(workflow.pullRequest(head, MAIN), results.write(head, screen));
  }

  private Run publish(Map<String, String> event, String... args) {
    return Specgate.in(temp)
        .with(event)
        .run(Stream.concat(Stream.of("publish"), Stream.of(args)).toArray(String[]::new));
  }

  private String onlyComment() {
    assertThat(github.botComments()).hasSize(1);
    return github.botComments().getFirst();
  }
}
