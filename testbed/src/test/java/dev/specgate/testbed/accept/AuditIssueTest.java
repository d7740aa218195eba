package dev.specgate.testbed.accept;

import static dev.specgate.testbed.review.FakeGitHub.error;
import static dev.specgate.testbed.review.FakeGitHub.reply;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import dev.specgate.testbed.review.FakeGitHub;
import dev.specgate.testbed.review.OpenApi;
import dev.specgate.testbed.review.Workflow;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

/** {@code audit --issue}. */
class AuditIssueTest {
  private static Scratch shop;

  private final FakeGitHub github = new FakeGitHub();
  private final List<ObjectNode> issues = new CopyOnWriteArrayList<>();
  private Specgate job;

  @BeforeAll
  static void acceptTheShop(@TempDir Path folder) {
    shop = Shop.accepted(folder);
  }

  @BeforeEach
  void host(@TempDir Path temp) {
    github
        .on("GET", "/issues", call -> github.page(call, inState(call.query("state", "open"))))
        .on(
            "POST",
            "/issues",
            call -> reply(201, open(FakeGitHub.BOT, call.body().path("body").asString())))
        .on(
            "PATCH",
            "/issues/(\\d+)",
            call ->
                reply(
                    200,
                    issues
                        .get(Integer.parseInt(call.path().group(1)))
                        .setAll((ObjectNode) call.body())));
    job =
        shop.specgate()
            .with(
                new Workflow(github, temp)
                    .event(
                        "schedule",
                        FakeGitHub.JSON.createObjectNode(),
                        shop.git("rev-parse", "HEAD"),
                        "refs/heads/main"));
  }

  @AfterEach
  void stop() {
    shop.git("checkout", ".");
    github.close();
  }

  @Test
  void keepsOneIssueWhileAnyLockIsStale() {
    audit(0);
    assertThat(issues).isEmpty();

    shop.git("rm", "-q", Shop.CART);
    audit(1);
    ObjectNode issue = issues.getFirst();
    ObjectNode copy = open("someone", issue.path("body").asString());
    shop.git("rm", "-q", Shop.CHECKOUT);
    audit(1);
    assertThat(issue.path("body").asString()).contains("cart", "checkout");

    shop.git("reset", "-q", "--hard");
    audit(0);
    assertThat(inState("open")).containsExactly(copy);

    shop.path(Shop.CART).toFile().delete();
    audit(1);
    assertThat(issues).hasSize(2).isEqualTo(inState("open"));
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void failsOnLocksFromAnotherBrowserAndSaysHowToMoveThem() {
    shop.replace(Shop.CART, "\"chromium ", "\"chromium 0.");

    assertThat(audit(1).out()).contains("--new-environment").doesNotContain("verify");
    assertThat(inState("open")).singleElement().asString().contains("chromium 0.");
  }

  @Test
  void tracksAnAuditThatCannotRun() {
    shop.write(Project.CONFIG, "{");

    audit(2);

    assertThat(inState("open")).singleElement().asString().contains("screens.config.json");
  }

  @Test
  void gitHubsFaultsChangeNoVerdictAndMakeNoSecondIssue() {
    shop.path(Shop.CART).toFile().delete();
    github.on(
        "POST",
        "/issues",
        call -> {
          open(FakeGitHub.BOT, call.body().path("body").asString());
          return error(502, "Bad Gateway");
        });

    assertThat(audit(1).err()).contains("Tracked in");
    assertThat(issues).hasSize(1);

    github.refuse("GET", "/issues");
    assertThat(audit(1).err()).contains("issues: write");
  }

  private Run audit(int exit) {
    return job.run("audit", "--issue").expect(exit);
  }

  private ObjectNode open(String author, String body) {
    ObjectNode issue = FakeGitHub.JSON.createObjectNode().put("number", issues.size());
    issue.put("html_url", github.serverUrl() + "/issues/" + issues.size());
    issue.put("state", "open").put("body", body).putObject("user").put("login", author);
    issues.add(issue);
    return issue;
  }

  private List<ObjectNode> inState(String state) {
    return issues.stream().filter(issue -> issue.path("state").asString().equals(state)).toList();
  }
}
