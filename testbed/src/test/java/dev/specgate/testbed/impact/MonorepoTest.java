package dev.specgate.testbed.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The config lives in {@code apps/web}, beside a package that is imported through its build. */
class MonorepoTest {
  private static final String WEB = "apps/web/";

  @TempDir Path temp;
  private Scratch repo;
  private Specgate web;

  @BeforeEach
  void monorepo() {
    repo =
        Shop.write(Scratch.in(temp), WEB)
            .write(".gitignore", "dist\n")
            .write(WEB + "package.json", "{ \"dependencies\": { \"@acme/ui\": \"workspace:*\" } }")
            .write(WEB + Shop.CART, "import '@acme/ui'")
            .write(
                "packages/ui/package.json",
                "{ \"name\": \"@acme/ui\", \"main\": \"dist/index.js\" }")
            .write("packages/ui/dist/index.js", "")
            .write("packages/ui/src/index.ts", "export * from './tag.js'")
            .write("packages/ui/src/tag.ts", "");
    repo.commit("start");
    web = Specgate.in(repo.path(WEB));
  }

  @Test
  void selectsTheSameFromAnyFolderAndFlagsADeadGlob() {
    repo.replace(
            WEB + Project.CONFIG, "\"src/home/**\"", "\"apps/web/src/home/**\", \"src/hme/**\"")
        .commit("typo");
    repo.write(WEB + Shop.HOME, "new");

    for (String folder : List.of(WEB, WEB + "src/cart", "")) {
      Run run = Specgate.in(repo.path(folder)).run("impact", "--json");
      assertThat(Shop.screens(run)).containsExactly("home");
      assertThat(run.err()).contains("\"src/hme/**\"", "matches no file");
    }
  }

  @Test
  void aSiblingPackagesSourceSelectsItsScreens() {
    repo.write("packages/ui/src/tag.ts", "new");

    assertThat(web.run("impact").expect(0).out())
        .contains(
            "1 of 2",
            "cart  ../../packages/ui/src/tag.ts ← ../../packages/ui/src/index.ts ← src/cart/page.js");
  }

  @Test
  void aNestedLockFileSelectsTheScreensBelowIt() {
    repo.write(WEB + "package-lock.json", "{}");

    assertThat(Shop.screens(web.run("impact", "--json"))).containsExactly("cart", "home");
  }

  @Test
  void theMoreSpecificOfAlwaysAndIgnoreDecides() {
    String impact =
        "\"impact\": { \"always\": [\"src/global/**\"], \"ignore\": [\"src/global/version.js\", \"**/*.css\"] }, ";
    repo.replace(WEB + Project.CONFIG, "\"screens\"", impact + "\"screens\"").commit("rules");

    repo.write(WEB + "src/global/version.js", "2");
    assertThat(web.run("impact").expect(0).out())
        .contains(
            "0 of 2", "impact.ignore \"src/global/version.js\", which outranks impact.always");
    repo.write(WEB + "src/global/theme.css", "");
    assertThat(web.run("impact").expect(0).out())
        .contains("2 of 2", "impact.always \"src/global/**\", which outranks impact.ignore");
  }
}
