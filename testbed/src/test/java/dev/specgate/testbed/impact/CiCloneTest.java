package dev.specgate.testbed.impact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.git.GitHistory;
import dev.specgate.engine.impact.Impact;
import dev.specgate.engine.port.History;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pull request edits the cart while main moves on and edits the home page. */
class CiCloneTest {
  @TempDir Path temp;
  private Scratch origin;
  private GitServer server;
  private String stale;
  private String head;
  private String main;

  @BeforeEach
  void pullRequest() throws IOException {
    origin = Shop.write(Scratch.in(temp.resolve("origin")), "");
    origin.git("config", "uploadpack.allowFilter", "true");
    stale = origin.commit("start");
    head = origin.branch("feature").write(Shop.CART, "new cart\n").commit("edit the cart");
    origin.git("checkout", "-q", "main");
    main = origin.write(Shop.HOME, "new home\n").commit("edit the home page");
    origin.branch("merge").git("merge", "-q", "--no-ff", "-m", "merge", "feature");
    origin.git("checkout", "-q", "main");
    server = new GitServer(origin);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Scratch cloneOf(String branch, String... options) {
    List<String> command = new ArrayList<>(List.of("clone", "-q", "-b", branch));
    command.addAll(List.of(options));
    command.addAll(List.of(server.url(), temp.resolve("clone").toString()));
    origin.git(command.toArray(String[]::new));
    Scratch clone = new Scratch(temp.resolve("clone"));
    clone.git("checkout", "-q", "--detach");
    return clone;
  }

  private Base request() {
    return new Base.PullRequest(head, stale, "main");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--depth=1", "--filter=blob:none", "--filter=tree:0"})
  void aStaleBaseSelectsOnlyThePullRequestsScreens(String how) throws IOException {
    Scratch clone = cloneOf("merge", how);
    List<Path> before = everything(clone);

    try (Checkout checkout = Checkout.around(clone.root()).orElseThrow()) {
      Change.Known change = (Change.Known) checkout.changeSince(request());

      assertThat(checkout.commit("HEAD").orElseThrow().parents()).containsExactly(main, head);
      assertThat(change.paths()).containsExactly(Shop.CART);
      assertThat(new GitHistory(checkout, change).editsSince(clone.path("lock.json")))
          .containsExactly(
              new History.Edit(clone.path(Shop.CART), 1, "cart", true),
              new History.Edit(clone.path(Shop.CART), 1, "new cart", false));
    }
    assertThat(everything(clone))
        .as("nothing is left for another user to remove")
        .isEqualTo(before);
  }

  @Test
  void fetchesFromAServerWithoutFilters() {
    origin.git("config", "uploadpack.allowFilter", "false");

    assertThat(Shop.screens(Shop.impact(cloneOf("merge", "--depth=1"), request())))
        .containsExactly("cart");
  }

  @Test
  void jenkinsMergesTheOtherWayRound() {
    Scratch clone = cloneOf("feature");
    clone.git("merge", "-q", "-m", "Merge commit into HEAD", "origin/main");

    assertThat(Shop.screens(Shop.impact(clone, new Base.PullRequest(head, null, "main"))))
        .containsExactly("cart");
    assertThat(
            Shop.screens(
                Shop.impact(
                    clone, new Base.PullRequest(clone.git("rev-parse", "HEAD"), stale, "main"))))
        .containsExactly("cart");
  }

  @Test
  void withoutTheRemoteEveryScreenIsSelected() {
    Scratch clone = cloneOf("merge", "--depth=1");
    server.close();

    assertThat(Shop.impact(clone, request()).screens())
        .hasSize(2)
        .allSatisfy(screen -> assertThat(screen.reason()).contains("cannot be fetched"));
  }

  @Test
  void aCloneOfOneBranchAsksTheRemoteForTheDefault() {
    Specgate clone = cloneOf("feature", "--depth=1").specgate();
    assertThat(Shop.screens(clone.run("impact", "--json"))).containsExactly("cart");

    server.close();
    assertThat(clone.run("impact").expect(0).out()).contains("2 of 2", "cannot be fetched");
  }

  @Test
  void theCommandTakesItsBaseFromTheHost() throws IOException {
    String event =
        """
        { "pull_request": { "number": 1, "head": { "sha": "%s" }, "base": { "sha": "%s", "ref": "main" } } }
        """
            .formatted(head, stale);
    Path file = Files.writeString(temp.resolve("event.json"), event);
    Specgate job =
        cloneOf("merge", "--depth=1")
            .specgate()
            .with("GITHUB_ACTIONS", "true")
            .with("GITHUB_REPOSITORY", "acme/shop")
            .with("GITHUB_SHA", head)
            .with("GITHUB_EVENT_PATH", file.toString());

    Run run = job.with("GITHUB_EVENT_NAME", "pull_request").run("impact", "--json");

    assertThat(Shop.screens(run)).containsExactly("cart");
    assertThat(run.json().path("base").asString()).isEqualTo(main);
  }

  @Test
  void findsAMergeBaseSixHundredCommitsBack() throws IOException, InterruptedException {
    String commit = "commit refs/heads/main\ncommitter t <t@example.invalid> 1 +0000\ndata 0\n";
    Process git =
        new ProcessBuilder("git", "fast-import", "--quiet")
            .directory(origin.root().toFile())
            .start();
    try (OutputStream in = git.getOutputStream()) {
      in.write((commit + "from " + main + "\n" + commit.repeat(599)).getBytes(UTF_8));
    }
    assertThat(git.waitFor()).isZero();
    Scratch clone = cloneOf("feature", "--depth=1");

    assertThat(Shop.screens(clone.specgate().run("impact", "--base", "origin/main", "--json")))
        .containsExactly("cart");
    assertThat(Shop.impact(clone, new Base.PullRequest(head, null, "main")).base())
        .isEqualTo(stale);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0000000000000000000000000000000000000000",
        "1234567890123456789012345678901234567890"
      })
  void aBaseThatIsGoneSelectsEveryScreen(String gone) {
    Scratch clone = cloneOf("feature", "--depth=1");

    assertThat(Shop.screens(Shop.impact(clone, new Base.Push(gone))))
        .containsExactly("cart", "home");
    assertThat(clone.specgate().run("impact", "--base", gone).expect(0).out())
        .contains("2 of 2", "the base");
  }

  @Test
  void aCheckoutOfTheTargetIsNotTakenForAnEmptyChange() {
    Impact impact = Shop.impact(cloneOf("main"), new Base.PullRequest(head, main, "main"));

    assertThat(impact.skipped()).isEmpty();
  }

  @Test
  void aPrivateRemoteTakesTheTokenOrTheCheckoutsHeader() {
    Scratch clone = cloneOf("merge", "--depth=1");
    String header = server.require("s3cret");
    assertThat(Shop.impact(clone, request()).skipped()).isEmpty();

    try (Checkout checkout = Checkout.around(clone.root()).orElseThrow()) {
      checkout.authorize(URI.create("https://github.example"), "s3cret");
      assertThat(checkout.changeSince(request())).isInstanceOf(Change.Unknown.class);
      checkout.authorize(server.address(), "s3cret");
      assertThat(checkout.changeSince(request())).isInstanceOf(Change.Known.class);
    }

    clone.git("config", "http." + server.address() + "/.extraheader", "AUTHORIZATION: " + header);
    assertThat(Shop.impact(clone, request()).skipped()).containsExactly("home");
  }

  @Test
  void readsARemoteOnThisMachine() {
    Scratch clone = cloneOf("merge", "--depth=1");
    clone.git("remote", "set-url", "origin", origin.root().toUri().toString());

    assertThat(Shop.screens(clone.specgate().run("impact", "--base", "HEAD^1", "--json")))
        .containsExactly("cart");
  }

  private static List<Path> everything(Scratch repo) throws IOException {
    try (Stream<Path> all = Files.walk(repo.root())) {
      return all.sorted().toList();
    }
  }
}
