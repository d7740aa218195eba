package dev.specgate.engine.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import java.nio.file.Path;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Repositories with several apps, static pages or stories. */
class AppsTest {
  @TempDir Path root;

  private Repo screens(String json) {
    return new Repo(root, new TreeSet<>())
        .with(
            Project.CONFIG,
            "{ \"viewports\": { \"d\": { \"width\": 1, \"height\": 1 } }, "
                + json.replace('\'', '"')
                + " }");
  }

  private Repo twoApps() {
    return screens(
            """
            'screens': {
              'cart': { 'app': { 'url': 'http://localhost:1' }, 'sources': ['apps/shop/src/cart/**'] },
              'users': { 'app': { 'url': 'http://localhost:2' }, 'sources': ['apps/admin/src/users/**'] } }
            """)
        .with("apps/shop/src/cart/page.tsx", "")
        .with("apps/shop/src/layout.tsx", "import '../../../packages/ui/nav'")
        .with("apps/admin/src/users/page.tsx", "")
        .with("packages/ui/nav.tsx", "");
  }

  @Test
  void aRootSelectsOnlyItsOwnApp() {
    Repo repo = twoApps();
    assertThat(repo.selects("packages/ui/nav.tsx")).containsExactly("cart");

    Stream.of("", "apps/shop/", "apps/admin/", "packages/ui/", "apps/api/", "apps/blog/")
        .forEach(folder -> repo.with(folder + "package.json", "{}"));
    repo.with("apps/blog/index.html", "");
    assertThat(repo.selects("packages/ui/nav.tsx")).containsExactly("cart");
    assertThat(repo.selects("packages/ui/package.json")).containsExactly("cart");
    assertThat(repo.selects("apps/admin/public/logo.svg")).containsExactly("users");
    assertThat(repo.selects("apps/blog/index.html")).isEmpty();
    assertThat(repo.selects("apps/api/server.ts")).containsExactly("cart", "users");
    assertThat(repo.selects("package.json")).containsExactly("cart", "users");
  }

  @Test
  void anotherPackagesImportDoesNotHideAnAppsLayout() {
    Repo repo =
        twoApps()
            .with("apps/shop/package.json", "{ \"name\": \"shop\" }")
            .with("packages/ui/package.json", "{}")
            .with("tools/package.json", "{}")
            .with("tools/shots.ts", "import 'shop'");

    assertThat(repo.selects("packages/ui/nav.tsx")).containsExactly("cart");
  }

  @Test
  void sourcesInALibraryAreHostedByItsUsers() {
    Repo repo =
        screens(
                "'app': { 'url': 'http://localhost:1' }, 'screens': { 'cart': { 'sources': ['cart/**'] } }")
            .with("cart/package.json", "{ \"name\": \"cart\" }")
            .with("web/package.json", "{ \"dependencies\": { \"cart\": \"workspace:*\" } }")
            .with("web/index.html", "");

    assertThat(repo.selects("web/index.html")).containsExactly("cart");
  }

  @Test
  void aStaticPageBringsInWhatItLoads() {
    Repo repo =
        screens(
                """
                'app': { 'static': 'docs' },
                'screens': {
                  'cart': { 'app': { 'url': '/cart.html' }, 'sources': ['docs/cart.css'] },
                  'home': { 'app': { 'url': '/' }, 'sources': ['docs/home.css'] } }
                """)
            .with(
                "docs/cart.html",
                "<link href=cart.css><link href=/home.css><script src=pay.js></script>")
            .with("docs/index.html", "<link href=home.css><a href=cart.html>Cart</a>")
            .with(
                "docs/about.html",
                "<!DOCTYPE html><link href=cart.css><script src=pay.js></script>");
    Stream.of("cart.css", "home.css", "pay.js").forEach(name -> repo.with("docs/" + name, ""));

    assertThat(repo.selects("docs/cart.html")).containsExactly("cart");
    assertThat(repo.selects("docs/pay.js")).containsExactly("cart");
    assertThat(repo.selects("docs/home.css")).containsExactly("cart", "home");
    assertThat(repo.selects("docs/data.json")).containsExactly("cart", "home");
  }

  @Test
  void aSharedStaticPageIsTheEntryOfItsScreens() {
    Repo repo =
        screens(
                """
                'app': { 'static': '.' },
                'screens': {
                  'cart': { 'app': { 'url': '/#/cart' }, 'sources': ['cart.*'] },
                  'home': { 'app': { 'url': '/#/' }, 'sources': ['home.js'] } }
                """)
            .with("index.html", "<!doctype html><link href=cart.css><script src=main.js></script>")
            .with("main.js", "import './cart.js'; import './home.js'");
    Stream.of("cart.css", "cart.js", "home.js").forEach(name -> repo.with(name, ""));

    assertThat(repo.selects("cart.js")).containsExactly("cart");
    assertThat(repo.selects("cart.css")).containsExactly("cart", "home");
    assertThat(repo.selects("main.js")).containsExactly("cart", "home");
  }

  @Test
  void storiesHangFromStorybooksConfigAlone() {
    Repo repo =
        screens(
                """
                'app': { 'url': 'http://localhost:6006' },
                'screens': {
                  'tag': { 'app': { 'url': '/iframe.html?id=tag' }, 'sources': ['tag.stories.ts'] },
                  'hero': { 'app': { 'url': '/iframe.html?id=hero' }, 'sources': ['hero.stories.ts'] } }
                """)
            .with("tag.stories.ts", "import './tag'")
            .with("hero.stories.ts", "import 'storybook/test'")
            .with(
                "package.json",
                "{ \"name\": \"storybook\", \"devDependencies\": { \"storybook\": \"11\" } }")
            .with("tag.ts", "")
            .with("index.ts", "export * from './tag'")
            .with(".storybook/preview.ts", "import '../theme.css'")
            .with("theme.css", "");

    assertThat(repo.selects("tag.ts")).containsExactly("tag");
    assertThat(repo.selects("theme.css")).containsExactly("tag", "hero");
  }
}
