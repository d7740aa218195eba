package dev.specgate.engine.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  @TempDir Path root;
  private Repo repo;

  @BeforeEach
  void app() {
    repo =
        Repo.shop(root)
            .with("index.html", "<script type=module src=/src/main.tsx></script>")
            .with("src/main.tsx", "import './Header'; import './cart/page'; import './home/page'")
            .with("src/Header.tsx", "import './ui/logo'")
            .with("src/cart/page.tsx", "import '../ui/tag'; import '../ui/logo'")
            .with("src/ui/tag/index.ts", "export * from './tag'")
            .with("src/ui/tag/tag.tsx", "")
            .with("src/ui/tag/tag.test.tsx", "import './tag'; import '../../helpers'")
            .with("src/ui/tag/tag.stories.tsx", "import './tag'")
            .with("src/helpers.ts", "")
            .with("src/ui/logo.tsx", "");
  }

  @Test
  void givesTheChainAndStopsAtTheScreen() {
    assertThat(repo.impact("src/ui/tag/tag.tsx").screens())
        .containsExactly(
            new Impact.Selected(
                "cart", "src/ui/tag/tag.tsx ← src/ui/tag/index.ts ← src/cart/page.tsx"));
    assertThat(repo.selects("src/home/page.tsx")).containsExactly("home");
  }

  @Test
  void aFileThatTheEntryAlsoImportsReachesEveryScreen() {
    assertThat(repo.impact("src/ui/logo.tsx").screens().get(1).reason())
        .startsWith("src/ui/logo.tsx ← src/Header.tsx ← src/main.tsx ← index.html");
  }

  @Test
  void aPartOfOneScreenInTheHeaderReachesEveryScreen() {
    repo.with("src/cart/Badge.tsx", "").with("src/Header.tsx", "import './cart/Badge'");

    assertThat(repo.selects("src/cart/Badge.tsx")).containsExactly("cart", "home");
  }

  @Test
  void aLayoutInOneScreensSourcesWrapsThoseBelowIt() {
    repo.config("app/cart/*.tsx", "app/*.tsx", "")
        .with("app/layout.tsx", "")
        .with("app/page.tsx", "")
        .with("app/cart/layout.tsx", "")
        .with("app/cart/page.tsx", "");

    assertThat(repo.selects("app/layout.tsx")).containsExactly("cart", "home");
    assertThat(repo.selects("app/cart/layout.tsx")).containsExactly("cart");
    assertThat(repo.selects("app/page.tsx")).containsExactly("home");
  }

  @Test
  void aLayoutIsARootEvenWithATestOrInACircle() {
    repo.with("src/Layout.tsx", "import './ui/tag'")
        .with("src/Layout.test.tsx", "import './Layout'");
    assertThat(repo.selects("src/ui/tag/tag.tsx")).containsExactly("cart", "home");

    repo.with("src/Layout.tsx", "")
        .with("a.ts", "import './b'")
        .with("b.ts", "import './a'; import './src/ui/tag'");
    assertThat(repo.selects("src/ui/tag/tag.tsx")).containsExactly("cart", "home");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pnpm-lock.yaml",
        "vite.config.ts",
        "src/cart/package.json",
        "public/hero.png",
        "server/views.py",
        "src/content/post.md",
        "src/app/docs/layout.tsx",
        ".specgate/contract.json"
      })
  void failsOpenOn(String file) {
    assertThat(repo.with(file, "").selects(file)).containsExactly("cart", "home");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/shot.png",
        "src/cart/README.md",
        "src/cart/page.test.tsx",
        "src/cart/page.stories.tsx",
        "e2e/cart.ts",
        "src/helpers.ts",
        ".github/workflows/lint.yml",
        "eslint.config.js",
        ".specgate/lock/gone.desktop.json"
      })
  void selectsNothingForAndSaysWhy(String file) {
    Impact impact = repo.with(file, "").impact(file);

    assertThat(impact.screens()).isEmpty();
    assertThat(impact.ignored()).extracting(Impact.Ignored::file).containsExactly(file);
  }

  @Test
  void docsAndIgnoredFilesCountWhenImported() {
    repo.config("src/cart/**", "src/home/**", "\"ignore\": [\"src/gen\"]")
        .with("src/home/page.tsx", "import '../../docs/help.md?raw'; import '../gen/api'")
        .with("src/Header.tsx", "import './gen/version'")
        .with("docs/help.md", "")
        .with("src/gen/api.ts", "")
        .with("src/gen/version.ts", "");

    assertThat(repo.selects("docs/help.md")).containsExactly("home");
    assertThat(repo.selects("src/gen/api.ts")).containsExactly("home");
    assertThat(repo.selects("src/gen/version.ts")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"import './gone'", "import '@/gone'", "import(name)", "import(`${a}/b`)"})
  void anUnresolvedImportMayLeadAnywhere(String code) {
    Impact impact = repo.with("src/home/page.tsx", code).impact("src/ui/tag/tag.tsx");

    assertThat(Repo.names(impact)).containsExactly("cart", "home");
    assertThat(impact.warnings())
        .singleElement()
        .asString()
        .contains("src/home/page.tsx", "unresolved");
    assertThat(repo.with("README.md", "").selects("README.md")).isEmpty();
  }

  @Test
  void aNameInAStringAddsScreensButRulesNoneOut() {
    repo.with("public/a.png", "").with("src/cart/page.tsx", "<img src='/a.png' />");
    assertThat(repo.selects("public/a.png")).containsExactly("cart", "home");

    repo.with("docs/terms.md", "").with("src/home/page.tsx", "fetch(`/docs/${name}.md`)");
    assertThat(repo.selects("docs/terms.md")).containsExactly("home");
  }

  @Test
  void aRouteOrATestRunnersSettingIsNoUseOfCode() {
    repo.with("src/home/page.tsx", "fetch(`/ui/${id}`)")
        .with("vite.config.ts", "export default { test: { setupFiles: './src/setupTests.ts' } }")
        .with("src/setupTests.ts", "import './ui/tag'");

    assertThat(repo.selects("src/ui/tag/tag.tsx")).containsExactly("cart");
    assertThat(repo.selects("src/setupTests.ts")).isEmpty();
  }

  @Test
  void aRenameSelectsOnlyTheOldAndNewImporters() {
    Map<String, String> before = Map.of("src/ui/tag/index.ts", "export * from './chip'");

    Impact impact =
        repo.impact(before, "src/ui/tag/chip.tsx", "src/ui/tag/tag.tsx", "src/ui/tag/index.ts");

    assertThat(Repo.names(impact)).containsExactly("cart");
    assertThat(repo.selects("src/home/gone.tsx")).containsExactly("home");
    assertThat(repo.selects("public/gone.png")).containsExactly("cart", "home");
  }

  @Test
  void aLockOrConfigEntrySelectsItsScreen() throws IOException {
    String config = Files.readString(root.resolve(Project.CONFIG));
    Function<String, List<String>> from =
        old -> Repo.names(repo.impact(Map.of(Project.CONFIG, old), Project.CONFIG));

    assertThat(repo.selects(".specgate/lock/home.desktop.json")).containsExactly("home");
    assertThat(from.apply(config.replace("src/home", "src/start"))).containsExactly("home");
    assertThat(from.apply("// note\n" + config)).isEmpty();
    assertThat(from.apply(config.replace("800", "900"))).containsExactly("cart", "home");
    assertThat(from.apply(config.replace("\"impact\": {", "\"impact\": { \"scan\": [\"x\"]")))
        .containsExactly("cart", "home");
  }

  @Test
  void sourcesThatMatchNothingAreFlaggedAndSelected() {
    Impact impact = repo.config("src/basket/**", "src/home/**", "").impact();

    assertThat(Repo.names(impact)).containsExactly("cart");
    assertThat(impact.warnings()).singleElement().asString().contains("src/basket/**", "cart");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "app/(shop)/[id]/**",
        "./app/\\\\(shop\\\\)/*/*.{ts,tsx}",
        "app/(shop)/",
        "app/**/p[a-z]ge.@(tsx|js)"
      })
  void readsGlob(String glob) {
    repo.config(glob, "src/**", "").with("app/(shop)/[id]/page.tsx", "");

    assertThat(repo.impact("app/(shop)/[id]/page.tsx").screens())
        .containsExactly(new Impact.Selected("cart", "app/(shop)/[id]/page.tsx"));
  }

  @Test
  void aNarrowScanLeavesTheRestUnexplained() {
    repo.config("src/cart/**", "src/home/**", "\"scan\": [\"src/cart\"]");

    assertThat(repo.selects("src/ui/tag/tag.tsx")).containsExactly("cart");
    assertThat(repo.selects("src/Header.tsx")).containsExactly("cart", "home");
  }
}
