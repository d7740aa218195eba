package dev.specgate.testbed.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Screen;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitTest {
  private static final String DEAD = "http://127.0.0.1:1";

  @TempDir Path temp;
  private Scratch repo;
  private final PageServer app = new PageServer();

  @BeforeEach
  void repository() {
    repo = Scratch.in(temp);
  }

  @AfterEach
  void stop() {
    app.close();
  }

  private Map<String, String> screens() {
    Map<String, String> urls = new LinkedHashMap<>();
    Project.find(repo.root())
        .config()
        .screens()
        .forEach((name, screen) -> urls.put(name, screen.app().url()));
    return urls;
  }

  @Test
  void findsScriptedLinksAndLeadsToAGuardedChange() {
    String links =
        "/cart /cart?tab=2 /cart#top /items/1 /items/2 /gone /logout /terms.pdf /admin mailto:a@b.c";
    app.on(
            "/",
            Reply.html(
                "<body><script>for (const href of '%s'.split(' ')) document.body.append(Object.assign(document.createElement('a'), { href, text: 'x' }))</script>"
                    .formatted(links)))
        .on("/cart", Reply.html("<h1>Cart</h1><a href=/cart/pay>Pay</a><a href=/>Home</a>"))
        .on("/cart/pay", Reply.html("<h1>Pay</h1>"))
        .on("/items/1", Reply.html("<h1>Item</h1>"))
        .on("/admin", Reply.html("").status(302).header("Location", "/cart"));

    Run init = repo.specgate().run("init", "--url", app.url(""), "--viewport", "desktop").expect(0);

    assertThat(screens().keySet()).containsExactly("home", "cart", "items-1", "cart-pay");
    assertThat(init.err()).contains("Left out /gone", "404");
    assertThat(app.requests()).doesNotContain("/logout", "/terms.pdf", "/items/2");
    repo.specgate().run("accept", "cart-pay", "--reason", "First look").expect(0);
    app.on("/cart/pay", Reply.html("<h1 style='color: red'>Pay</h1>"));
    assertThat(repo.specgate().run("guard", "cart-pay").expect(1).out()).contains("#ff0000");
  }

  @Test
  void takesOnlyThePathsOfASitemap() {
    app.on("/", Reply.html("<a href=/linked>x</a>"))
        .on(
            "/sitemap.xml",
            Reply.text(
                "text/xml",
                "<sitemapindex><sitemap><loc>https://shop.example/pages.xml</loc></sitemap></sitemapindex>"))
        .on(
            "/pages.xml",
            Reply.text(
                "text/xml",
                "<urlset><url><loc> https://shop.example/%C3%BCber </loc></url><url><loc>https://shop.example/faq/all</loc></url></urlset>"))
        .on("/über", Reply.html("<h1>Us</h1>"));

    Run run = repo.specgate().run("init", "--url", app.url("/"), "--limit", "2").expect(0);

    assertThat(screens()).isEqualTo(Map.of("home", "/", "über", "/%C3%BCber"));
    assertThat(run.err()).contains("--limit");
  }

  @Test
  void readsAStorybookIndex() {
    repo.write("package.json", "{ \"scripts\": { \"storybook\": \"storybook dev -p 6006\" } }");
    app.on(
        "/index.json",
        Reply.text(
            "application/json",
            """
            { "v": 5, "entries": {
              "a": { "id": "tag--docs", "type": "docs", "importPath": "./src/Tag.mdx" },
              "b": { "id": "tag--red", "type": "story", "importPath": "./src/\\"Tag\\".stories.tsx" } } }
            """));

    repo.specgate().run("init", "--url", app.url("/?path=/story/tag--red")).expect(0);

    Config config = Project.find(repo.root()).config();
    assertThat(screens()).isEqualTo(Map.of("tag-red", "/iframe.html?viewMode=story&id=tag--red"));
    assertThat(config.screens().get("tag-red").sources())
        .containsExactly("src/\"Tag\".stories.tsx");
    assertThat(config.app().command()).startsWith("npm run storybook -- --ci --port ");
  }

  @Test
  void givenRoutesNeedNoServerAndGetTheirRouteFiles() {
    repo.write(
            "package.json",
            "{ \"dependencies\": { \"next\": \"1\" }, \"scripts\": { \"dev\": \"next dev\" } }")
        .write("pnpm-lock.yaml", "")
        .write("src/app/cart/page.tsx", "");

    repo.specgate()
        .run(
            "init",
            "--url",
            "localhost:3001",
            "--route",
            "/,cart",
            "--route",
            "/Cart/",
            "--viewport",
            "tablet,tv=1920x1080")
        .expect(0);

    Config config = Project.find(repo.root()).config();
    assertThat(screens()).isEqualTo(Map.of("home", "/", "cart", "/cart", "cart-2", "/Cart/"));
    assertThat(config.screens().get("cart").sources()).containsExactly("src/app/cart/page.tsx");
    assertThat(config.viewports()).containsOnlyKeys("tablet", "tv");
    assertThat(config.app().command()).isEqualTo("pnpm run dev --port 3001");
  }

  @Test
  void findsRouteFilesInGroupsAndBehindParameters() {
    repo.write(
        "package.json",
        """
        { "dependencies": { "next": "1" }, "scripts": { "dev": "cross-env A=1 next dev" } }\
        """);
    List<String> files =
        List.of(
            "app/(shop)/page.tsx",
            "app/(shop)/items/[id]/page.tsx",
            "app/items/new/page.tsx",
            "pages/faq.tsx");
    files.forEach(file -> repo.write(file, ""));

    repo.specgate()
        .run("init", "--url", "localhost:3001", "--route", "/,/items/7,/items/new,/faq")
        .expect(0);

    Config config = Project.find(repo.root()).config();
    assertThat(config.screens().values()).flatExtracting(Screen::sources).isEqualTo(files);
    assertThat(config.app().command()).isEqualTo("npm run dev -- --port 3001");
  }

  @Test
  void fitsTheCiFilesToAProjectInASubfolder() {
    repo.write("web/package.json", "{}").write("yarn.lock", "").commit("start");
    repo.git("branch", "-m", "master");
    Specgate web = Specgate.in(repo.path("web"));

    web.run("init", "--url", DEAD, "--discover", "none", "--ci", "github").expect(0);
    web.run("init", "--ci", "jenkins").expect(0);

    assertThat(repo.read(".github/workflows/specgate.yml"))
        .contains(
            "branches: [master]",
            "yarn install --frozen-lockfile\n        working-directory: 'web'",
            "          directory: 'web'")
        .doesNotContain("npm ci");
    assertThat(repo.read("Jenkinsfile"))
        .contains(
            "dir('web') { sh 'npm install -g yarn && yarn",
            "specgate directory: 'web', ",
            "'web/.specgate/out/junit.xml'");
  }

  @ParameterizedTest
  @CsvSource({
    "package-lock.json, {}, npm ci",
    "pnpm-lock.yaml, lockfileVersion: 9, npm install -g pnpm && pnpm install --frozen-lockfile",
    "yarn.lock, # yarn lockfile v1, npm install -g yarn && yarn install --frozen-lockfile",
    "yarn.lock, __metadata:, npm install -g corepack && yarn install --immutable"
  })
  void installsThePackageManagerThatWroteTheLockFile(String lock, String line, String install) {
    repo.write("package.json", "{}").write(lock, "\n" + line + "\n").commit("start");

    repo.specgate().run("init", "--url", DEAD, "--discover", "none", "--ci", "github").expect(0);

    assertThat(repo.read(".github/workflows/specgate.yml"))
        .contains("node-version: 26\n      - run: " + install + "\n");
  }

  @Test
  void neverOverwrites() {
    Map<String, String> before = repo.write("Jenkinsfile", "mine").digests();
    assertThat(
            repo.specgate()
                .run("init", "--url", DEAD, "--route", "/", "--ci", "jenkins")
                .expect(2)
                .err())
        .contains("Jenkinsfile already exists");
    assertThat(repo.digests()).isEqualTo(before);

    repo.config("mine").specgate().run("init", "--url", DEAD, "--route", "/").expect(2);
    assertThat(repo.read(Project.CONFIG)).isEqualTo("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "--limit 3, specgate init --url",
    "--url ftp://x, no web address",
    "--url http://me:pw@localhost:1, password",
    "--url http://localhost:1 --viewport phone, Known: desktop",
    "--url http://localhost:1 --route http://other.example/, another server",
    "--url http://127.0.0.1:1 --discover storybook, no Storybook index",
    "--url http://127.0.0.1:1, Start the app first",
    "--static nowhere, no folder"
  })
  void refuses(String arguments, String message) {
    assertThat(repo.specgate().run(("init " + arguments).split(" ", 0)).expect(2).err())
        .contains(message);
    assertThat(repo.digests()).isEmpty();
  }
}
