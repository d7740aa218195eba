package dev.specgate.testbed.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole builds: a repository, Chromium and GitHub. */
class CiTest {
  private static final String BLUE = "#1a56db";
  private static final String RED = "#c81e1e";
  private static final String OUT = ".specgate/out/";
  private static final String STYLES =
      """
      .go {
        background-color: #1a56db;
        color: #ffffff;
      }
      .note {
        margin-top: 16px;
      }
      """;

  @TempDir static Path accepted;
  @TempDir Path temp;

  private final FakeGitHub github = new FakeGitHub();
  private Workflow workflow;
  private Scratch shop;
  private String main;

  @BeforeAll
  static void accept() {
    Scratch shop =
        Scratch.in(accepted)
            .config(
                """
                {
                  "app": { "static": "." },
                  "viewports": { "desktop": { "width": 600, "height": 400 } },
                  "screens": {
                    "cart": { "app": { "url": "/cart.html" }, "sources": ["cart.*"] },
                    "help": { "app": { "url": "/help.html" }, "sources": ["help.*"] },
                  }
                }
                """);
    for (String name : List.of("cart", "help")) {
      String page =
          """
          <!doctype html><link rel="stylesheet" href="%1$s.css">
          <h1>The %1$s</h1><button class="go">Go on</button><p class="note">Thank you</p>
          """
              .formatted(name);
      shop.write(name + ".html", page).write(name + ".css", STYLES);
    }
    shop.specgate().run("accept", "--reason", "First look").expect(0);
    shop.commit("Add the shop");
  }

  @BeforeEach
  void checkOut() {
    workflow = new Workflow(github, temp);
    shop = Scratch.in(temp.resolve("shop"));
    shop.git("pull", "-q", accepted.toString(), "main");
    main = shop.git("rev-parse", "HEAD");
    shop.branch("topic");
  }

  @AfterEach
  void stop() {
    github.close();
  }

  @Test
  void newWordsFailUnlessTheProjectLowersThemAndAreListedEitherWay() {
    shop.replace("cart.html", "Thank you", "Thank NaN");
    push().run("ci").expect(1);

    assertThat(comment()).contains("MEDIUM", "Thank NaN");
    assertThat(github.pictures(comment())).hasSize(2);
    assertThat(shop.path(OUT + "candidates/cart.desktop.json")).exists();

    shop.replace(
        Project.CONFIG, "\"screens\"", "\"tolerances\": { \"text\": \"low\" }, \"screens\"");
    push().run("ci").expect(0);
    assertThat(comment()).contains("Thank NaN", "lowers changed text");
    assertThat(check("conclusion")).isEqualTo("success");
  }

  @Test
  void anAcceptedChangeThatOnlyPixelsShowIsListed() {
    shop.write("cart.css", STYLES + "h1::first-line { background: gold }\n");
    shop.specgate().run("accept", "cart", "--reason", "A marked title").expect(0);
    push().run("ci").expect(0);

    assertThat(comment()).contains("A marked title", "#ffd700");
  }

  @Test
  void aRecolouredButtonFailsInOneCommentUntilItIsReverted() {
    shop.replace("cart.css", BLUE, RED);
    push().packaged("ci").expect(1);

    assertThat(comment())
        .contains("1 change on 1 of 2 screens** (1 not affected)", BLUE, RED, "cart.css#L2");
    assertThat(github.pictures(comment())).hasSize(2);
    assertThat(check("conclusion")).isEqualTo("failure");
    assertThat(check("output/annotations/0/path")).isEqualTo("cart.css");
    assertThat(workflow.summary()).contains(RED);
    assertThat(shop.path(OUT + "candidates/cart.desktop.json")).exists();
    assertThat(shop.read(OUT + "junit.xml")).contains("failures=\"1\"", "skipped=\"1\"");
    assertThat(shop.read(OUT + "index.html")).contains(RED);
    assertThat(shop.git("status", "--porcelain")).isEmpty();

    shop.replace("help.css", "16px", "56px");
    push().packaged("ci").expect(1);
    assertThat(comment()).contains("2 changes on 2 of 2 screens", "last push: 1 new", "+40px");

    shop.replace("cart.css", RED, BLUE).replace("help.css", "56px", "1rem");
    push().packaged("ci").expect(0);
    assertThat(comment()).contains("1 screen clean", "2 fixed").doesNotContain("accept");
    assertThat(check("conclusion")).isEqualTo("success");
    assertThat(shop.path(OUT + "candidates")).doesNotExist();
    OpenApi.assertDescribed(github.calls());
  }

  @Test
  void aLockFromAnotherBrowserIsNeutralUnlessThePullRequestBringsIt() {
    shop.replace(".specgate/lock/cart.desktop.json", "\"chromium ", "\"chromium 9.");
    shop.replace("cart.css", BLUE, RED);
    push().run("ci").expect(1);
    assertThat(comment()).contains("this pull request is why");
    assertThat(check("conclusion")).isEqualTo("failure");

    main = shop.replace("cart.css", RED, BLUE).commit("Merged all the same");
    shop.replace("cart.css", BLUE, RED);
    Run run = push().packaged("ci").expect(3);
    assertThat(run.out()).contains("::warning");
    assertThat(check("conclusion")).isEqualTo("neutral");
    assertThat(comment()).contains("chromium 9.", "<details><summary>Advisory: 1 difference", RED);
    assertThat(shop.path(OUT + "candidates/cart.desktop.json")).exists();

    main = shop.git("rev-parse", "HEAD");
    shop.write(".github/workflows/ui.yml", "- uses: acme/specgate/github-action@v2\n");
    push().run("ci").expect(1);
    assertThat(comment()).contains(".github/workflows/ui.yml");
  }

  @Test
  void withNothingAffectedNeitherBrowserNorAppStartsAndTheQueueGetsItsCheck() {
    main =
        shop.replace(
                Project.CONFIG,
                "\"static\": \".\"",
                "\"url\": \"%s\", \"command\": \"touch started\"".formatted(github.serverUrl()))
            .commit("Start the app by command");
    String head = shop.write("README.md", "The shop.\n").commit("Say what it is");

    shop.specgate()
        .with(workflow.mergeGroup(head, main))
        .with("SPECGATE_BROWSER", temp.resolve("no-browser").toString())
        .run("ci")
        .expect(0);

    assertThat(shop.path("started")).doesNotExist();
    assertThat(github.calls()).allMatch(call -> call.url().startsWith("/repos/"));
    assertThat(List.of(check("name"), check("head_sha"), check("conclusion")))
        .containsExactly("specgate/ui", head, "success");
    assertThat(github.comments).isEmpty();
  }

  @Test
  void driftOnMainFailsMainAndNoPullRequest() {
    main = shop.replace("cart.css", BLUE, RED).commit("Pushed past the gate");
    shop.specgate().with(workflow.pushToMain(main)).run("ci").expect(1);
    assertThat(workflow.outputs()).contains("screens=2");

    shop.replace("cart.css", "16px", "1rem");
    push().run("ci").expect(0);
    assertThat(comment()).contains("1 change already on main", RED);

    shop.replace("cart.css", "1rem", "2rem");
    assertThat(push().run("ci", "--json").expect(1).findings())
        .singleElement()
        .matches(finding -> finding.path("property").asString().equals("margin-top"));
  }

  @Test
  void theReviewerSeesWhatWasAcceptedAndEachNewScreen() {
    // Comparing two locks this deep overflows a thread's usual stack.
    String nested =
        """
        <script>for (let i = 0, at = document.body; i < 900; i++) {
          at = at.appendChild(document.createElement("div")); at.append("x");
          at.style.borderTop = "1px solid" }</script>
        """;
    shop.write("cart.html", shop.read("cart.html") + nested);
    shop.specgate().run("accept", "cart", "--reason", "Deep").expect(0);
    main = shop.commit("Nest deeply");
    shop.replace("cart.css", BLUE, RED);
    shop.specgate().run("accept", "cart", "--reason", "Sale").expect(0);
    shop.replace(Project.CONFIG, "\"help\": {", "\"faq\": {")
        .replace(
            Project.CONFIG, "\"screens\"", "\"lint\": { \"minSeverity\": \"high\" }, \"screens\"")
        .write(
            ".specgate/approvals.json",
            """
            { "schema": 1, "approvals": [ { "check": "lint", "screen": "cart", "viewport": "desktop",
              "selector": ".go", "property": "color", "value": "#ffffff", "reason": "On red" } ] }
            """);

    push().run("ci").expect(2);

    assertThat(comment())
        .contains("1 new screen", "/specgate accept", BLUE, RED, "Sale", "Reason: On red")
        .contains("removes the screen `help/desktop`", "lint fails only from `HIGH`")
        .doesNotContain("at fault");
    assertThat(github.pictures(comment())).hasSize(3);
  }

  @Test
  void shardsPostNothingAndMergeIntoOneVerdictWithLint() {
    main =
        shop.replace(Project.CONFIG, "\"screens\"", "\"ci\": { \"lint\": true }, \"screens\"")
            .commit("Lint too");
    shop.replace("cart.css", BLUE, RED).replace("help.css", "16px", "1rem");
    Specgate job = push();

    job.run("ci", "--shard", "1/2", "--out", "results/1", "--no-publish").expect(1);
    assertThat(github.calls()).isEmpty();
    job.run("ci", "--shard", "2/2", "--out", "results/2").expect(0);
    assertThat(github.checks).isEmpty();

    Run merged = job.run("publish", "results", "--json").expect(1);
    assertThat(merged.json().path("screens")).hasSize(2);
    assertThat(merged.findings().stream().map(finding -> finding.path("kind").asString()))
        .contains("guard", "lint");
    assertThat(comment()).contains("on 1 of 2 screens", "specgate approve");
  }

  @Test
  void aForkWithNoSecretsAndAReadOnlyTokenGetsTheTrueVerdict() {
    github.refuse("POST|PATCH|DELETE", ".*");
    String head = shop.replace("cart.css", BLUE, RED).commit("Recolour");
    Map<String, String> event = workflow.pullRequest(Workflow.NUMBER, head, main, "someone/shop");

    Run run = shop.specgate().with(event).with("FIGMA_TOKEN", "").run("ci").expect(1);

    assertThat(run.out()).contains("::error file=cart.css,line=2");
    assertThat(workflow.summary())
        .contains(RED, "accept --from")
        .doesNotContain("/specgate accept");
  }

  @Test
  void withoutAFigmaTokenVerifyUsesTheSavedDesignOnTheSameCapture() {
    shop =
        Scratch.in(temp.resolve("checkout")).copy(Sources.path("testbed/src/main/checkout"), ".");
    shop.replace(Project.CONFIG, "\"screens\"", "\"ci\": { \"verify\": true }, \"screens\"");
    shop.specgate().run("accept", "--offline", "--reason", "As designed").expect(0);
    main = shop.commit("Add the checkout");
    shop.write("site/checkout.css", shop.read("site/checkout.css") + ".pay { color: #ff0; }\n");

    Run run = push().with("FIGMA_TOKEN", "").run("ci", "--json").expect(1);

    assertThat(run.findings().stream().map(finding -> finding.path("kind").asString()))
        .containsOnly("guard", "verify");
    assertThat(comment()).contains("<sub>Figma</sub>", "#ffff00", "specgate approve");
  }

  @Test
  void aBrokenConfigFailsTheCheckAndBlamesTheSetUp() {
    shop.replace(Project.CONFIG, "width", "widht");

    push().run("ci").expect(2);

    assertThat(check("conclusion")).isEqualTo("failure");
    assertThat(comment()).contains("not the UI", "widht");
    assertThat(workflow.outputs()).contains("outcome=error");
  }

  @Test
  void aLocalGuardLeavesAFolderOnlyWhileSomethingFails() {
    shop.specgate().run("guard", "cart").expect(0);
    assertThat(shop.path(OUT)).doesNotExist();

    shop.replace("cart.css", BLUE, RED).specgate().run("guard", "cart").expect(1);
    shop.specgate().run("report").expect(0);
    assertThat(shop.read(OUT + "index.html")).contains(RED, ".want.png", ".got.png");

    shop.replace("cart.css", RED, BLUE).specgate().run("guard", "cart").expect(0);
    assertThat(shop.path(OUT + "result.json")).doesNotExist();
  }

  /** Commits, and returns the job that the push starts. */
  private Specgate push() {
    return shop.specgate().with(workflow.pullRequest(shop.commit("Change"), main));
  }

  private String comment() {
    assertThat(github.botComments()).hasSize(1);
    return github.botComments().getFirst();
  }

  private String check(String path) {
    return github.lastCheck().at("/" + path).asString();
  }
}
