package dev.specgate.testbed.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.git.GitHistory;
import dev.specgate.engine.port.History;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkingTreeTest {
  @TempDir Path temp;
  private Scratch repo;

  @BeforeEach
  void shop() {
    repo = Shop.write(Scratch.in(temp.resolve("shop")), "").write(".gitignore", "*.log\n");
    repo.commit("start");
  }

  private static List<String> selected(Scratch in) {
    return Shop.screens(in.specgate().run("impact", "--json"));
  }

  @Test
  void uncommittedAndUntrackedFilesCountLocally() {
    repo.write("debug.log", "").write("node_modules/x/index.js", "");
    assertThat(selected(repo)).isEmpty();
    assertThat(selected(repo.write(Shop.HOME, "HOME\n"))).containsExactly("home");
    assertThat(selected(repo.write("src/cart/new.css", ""))).containsExactly("cart", "home");
    assertThat(Shop.screens(Shop.impact(repo, new Base.Push(repo.git("rev-parse", "HEAD")))))
        .containsExactly("home");
  }

  @Test
  void aBranchCountsFromTheDefaultBranchAndARenameUnderBothNames() {
    repo.write("src/cart/a.css", "a {}").commit("add");
    repo.branch("move").git("mv", "src/cart/a.css", "src/home/a.css");
    repo.commit("move");

    assertThat(selected(repo)).containsExactly("cart", "home");
  }

  @Test
  void anUnknownDefaultBranchHidesNoCommit() {
    repo.git("branch", "-m", "trunk");
    assertThat(selected(repo.write(Shop.CART, "new"))).containsExactly("cart");

    repo.branch("side").commit("edit");
    assertThat(repo.specgate().run("impact").expect(0).out()).contains("2 of 2", "--base");
  }

  @Test
  void lineEndingsThatGitConvertsAreNoChange() {
    repo.write(".gitattributes", "* text=auto eol=crlf\n").commit("attributes");

    assertThat(selected(repo.write(Shop.CART, "cart\r\n"))).isEmpty();
  }

  @Test
  void worksInALinkedWorktree() {
    repo.git("worktree", "add", "-q", "-b", "side", "../side");
    Scratch side = new Scratch(temp.resolve("side"));
    side.write(Shop.CART, "new").commit("edit");

    assertThat(selected(side)).containsExactly("cart");
  }

  @Test
  void filesLeftOutOfASparseCheckoutAreNotDeleted() {
    repo.write("other/app.js", "import './x'").commit("add");
    repo.git("sparse-checkout", "set", "src", ".specgate");

    assertThat(selected(repo.write(Shop.CART, "new"))).containsExactly("cart");
  }

  @Test
  void looksInsideSubmodules() {
    Scratch kit = Scratch.in(temp.resolve("kit")).write("tag.js", "").write("hero.js", "");
    kit.commit("start");
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", "../kit", "kit");
    repo.write(Shop.CART, "import '../../kit/tag'")
        .write(Shop.HOME, "import '../../kit/hero'")
        .commit("use");
    assertThat(selected(repo)).isEmpty();

    new Scratch(repo.path("kit")).write("tag.js", "new").commit("edit");
    repo.branch("bump").commit("bump");
    assertThat(selected(repo)).containsExactly("cart");

    repo.git("submodule", "deinit", "-q", "-f", "kit");
    assertThat(selected(repo)).containsExactly("cart", "home");
  }

  @Test
  void anotherOwnerAndAnEmptyHomeChangeNothing() throws IOException {
    assumeTrue("root".equals(System.getProperty("user.name")), "only root can give files away");
    Path home = Files.createDirectory(temp.resolve("home"));
    repo.write(Shop.CART, "new");
    try (Stream<Path> all = Files.walk(repo.root())) {
      for (Path file : all.toList()) {
        Files.setAttribute(file, "unix:uid", 1001);
      }
    }

    Run run =
        repo.specgate()
            .with("HOME", home.toString())
            .with("JAVA_TOOL_OPTIONS", "-Duser.home=" + home)
            .packaged("impact", "--json");

    assertThat(Shop.screens(run)).containsExactly("cart");
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void withNoRepositoryEveryScreenIsSelected() {
    Scratch bare = Shop.write(new Scratch(temp.resolve("plain")), "");

    assertThat(bare.specgate().run("impact").expect(0).out())
        .contains("2 of 2", "no readable git repository");
  }

  @Test
  void editsCountFromTheLocksLastCommit() {
    String lock = ".specgate/lock/cart.desktop.json";
    repo.write("a.css", "a\nb\nc\n").write(lock, "1").commit("accept");
    repo.write("a.css", "a\nc\n").commit("drop b");
    repo.write("a.css", "a\nc\nd\n");
    History.Edit added = new History.Edit(repo.path("a.css"), 3, "d", false);

    assertThat(editsSince(lock))
        .containsExactly(new History.Edit(repo.path("a.css"), 2, "b", true), added);
    repo.write(lock, "2");
    assertThat(editsSince(lock)).containsExactly(added);
  }

  private List<History.Edit> editsSince(String lock) {
    try (Checkout checkout = Checkout.around(repo.root()).orElseThrow()) {
      return new GitHistory(checkout, null).editsSince(repo.path(lock));
    }
  }
}
