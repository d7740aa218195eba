package dev.specgate.engine.impact;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A missed import would leave the file unexplained and select both screens. */
class ImportsTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '§',
      textBlock =
          """
          a.tsx | import Tag from '../ui/tag' | tag.tsx
          a.tsx | import{Tag}from"../ui/tag.js" | tag.ts
          a.tsx | import A, * as b from '../ui' | index.jsx
          a.tsx | import '../ui/tag.css?inline' | tag.css
          a.tsx | import type { T } from '../ui/tag' | tag.d.ts
          a.tsx | export * as tag from '../ui/tag' | tag/index.ts
          a.tsx | export { from, type T } from '../ui/tag.mjs' | tag.mts
          a.tsx | lazy(() => import(/* chunk */ '../ui/tag')) | tag.vue
          a.tsx | x = { ...require('../ui/tag') } | tag.json
          a.tsx | import tag = require('../ui/tag') | tag.js
          a.tsx | require('!!raw-loader!../ui/tag.txt') | tag.txt
          a.tsx | import(`../ui/${name}.tsx`) | tag.tsx
          a.tsx | import('../ui/' + name) | tag.tsx
          a.tsx | import.meta.glob<Page>(['../ui/**/*.{ts,vue}', '!**/x.ts']) | deep/tag.vue
          a.tsx | require.context('../ui', true, /x/) | tag.svg
          a.tsx | new Worker(new URL('../ui/tag.ts', import.meta.url)) | tag.ts
          a.tsx | @Component({ styleUrls: ['./x.css', '../ui/tag.css'] }) | tag.css
          a.tsx | <p>Don't use image/* or http://x</p>; import('../ui/tag'); /* it's */ | tag.ts
          a.tsx | s.replace(/['`]/g, ''); `${a ? `}` : import('../ui/tag')}` | tag.ts
          a.tsx | import '@/ui/tag' | tag.ts
          a.ts | import '$lib/../ui/tag' | tag.ts
          a.css | @import url(../ui/tag.css) layer(x); | tag.css
          a.css | a { background: URL( "../ui/my%20tag.png#x" ) } | my tag.png
          a.css | a { composes: b from '../ui/tag.css' } | tag.css
          a.scss | @use '../ui/tag' as t; | _tag.scss
          a.scss | @forward "../ui"; | _index.scss
          a.scss | @import 'sass:math', /* it's */ '../ui/tag'; | tag.sass
          a.scss | @use 'tag'; | _tag.scss
          a.sass | @import ../ui/tag | _tag.sass
          a.less | @import (reference) "../ui/tag"; | tag.less
          a.vue | <script setup lang="ts" generic="T extends A<B>">import T from '../ui/tag.vue'</script> | tag.vue
          a.vue | <template><img src="@/ui/tag.png"></template> | tag.png
          a.vue | <template><img :src="require('../ui/tag.png')"></template> | tag.png
          a.vue | <style lang="scss">@use '../ui/tag';</style> | _tag.scss
          a.svelte | {#await import('../ui/tag.svelte') then T}{/await} | tag.svelte
          a.astro | --- import Tag from '../ui/tag.astro'\\n---\\n<Tag /> | tag.astro
          a.mdx | # Hi\\n\\nimport Tag from '../ui/tag' | tag.tsx
          a.html | <LINK rel=stylesheet HREF=/src/ui/tag.css?v=2> | tag.css
          a.html | <script type="module" src="../ui/tag.js"></script> | tag.js
          a.html | <img srcset="x.png 1x, /assets/ui/tag.png 2x"> | tag.png
          a.html | <p style="background: url('../ui/tag.png')"> | tag.png
          """)
  void follows(String file, String code, String target) {
    Repo repo =
        Repo.shop(root)
            .with("src/cart/" + file, "\uFEFF" + code.replace("\\n", "\r\n"))
            .with("src/ui/" + target, "");

    assertThat(repo.impact("src/ui/" + target).screens())
        .containsExactly(new Impact.Selected("cart", "src/ui/" + target + " ← src/cart/" + file));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// import '../ui/tag'",
        "/* require('../ui/tag') */",
        "const doc = \"import '../ui/tag'\"",
        "const doc = `\nimport Tag from '../ui/tag'`",
        "loader.import(name); <p>Bulk import (CSV) from \"../ui/tag\"</p>",
        "import React from 'react'; import 'node:fs'; import 'virtual:pwa'; import './$types'"
      })
  void seesNoImportIn(String code) {
    Repo repo =
        Repo.shop(root)
            .with("src/cart/page.tsx", "import '../ui/tag'")
            .with("src/home/page.tsx", code)
            .with("src/ui/tag.ts", "");

    assertThat(repo.selects("src/ui/tag.ts")).containsExactly("cart");
  }

  @Test
  void resolvesTypeScriptPathsThroughExtends() {
    Repo repo =
        Repo.shop(root)
            .with("tsconfig.json", "\uFEFF{ // solution\n \"extends\": [\"@acme/config/base\"], }")
            .with("config/package.json", "{ \"name\": \"@acme/config\" }")
            .with("config/base.json", "{ \"extends\": \"./deep/paths\" }")
            .with(
                "config/deep/paths.json",
                "{ \"compilerOptions\": { \"paths\": { \"kit/*\": [\"../../design/*\"] } } }")
            .with("src/cart/page.tsx", "import 'kit/tag'")
            .with("design/tag.ts", "");

    assertThat(repo.selects("design/tag.ts")).containsExactly("cart");
  }

  @Test
  void resolvesBundlerAliasesAndSubpathImports() {
    Repo repo =
        Repo.shop(root)
            .with("package.json", "{ \"imports\": { \"#kit/*\": \"./design/*.js\" } }")
            .with(
                "vite.config.ts",
                "export default { resolve: { alias: [{ find: 'kit', replacement: join(__dirname, 'design') }] } }")
            .with("src/cart/page.tsx", "import 'kit/tag'")
            .with("src/home/page.tsx", "import '#kit/hero'")
            .with("design/tag.ts", "")
            .with("design/hero.ts", "");

    assertThat(repo.selects("design/tag.ts")).containsExactly("cart");
    assertThat(repo.selects("design/hero.ts")).containsExactly("home");
  }

  @Test
  void followsWorkspaceExportsBackFromBuildOutput() {
    Repo repo =
        Repo.shop(root)
            .with(
                "ui/package.json",
                "{ \"name\": \"@acme/ui\", \"exports\": { \"./*\": { \"types\": \"./dist/*.d.ts\", \"import\": \"./dist/*.js\" } } }")
            .with("ui/src/tag.tsx", "")
            .with("ui/src/hero.tsx", "")
            .with("src/cart/page.tsx", "import '@acme/ui/tag'")
            .with("src/home/page.tsx", "import '../../ui/dist/hero.js'");

    assertThat(repo.selects("ui/src/tag.tsx")).containsExactly("cart");
    assertThat(repo.selects("ui/src/hero.tsx")).containsExactly("home");
  }

  @Test
  void takesAWholePackageWhenItsBuildIsOpaque() {
    Repo repo =
        Repo.shop(root)
            .with("ui/package.json", "{ \"name\": \"ui\", \"main\": \"dist/bundle.js\" }")
            .with("ui/parts/tag.tsx", "")
            .with("ui/README.md", "")
            .with("src/cart/page.tsx", "import 'ui'");

    assertThat(repo.reason("ui/parts/tag.tsx"))
        .isEqualTo("ui/parts/tag.tsx ← ui/** ← src/cart/page.tsx");
    assertThat(repo.selects("ui/README.md")).isEmpty();
  }

  @Test
  void aScriptThatLinksToAPageDoesNotShowIt() {
    Repo repo =
        Repo.shop(root)
            .with("src/home/index.html", "")
            .with("src/cart/page.tsx", "menu = [{ href: '../home/index.html' }]");
    assertThat(repo.selects("src/home/index.html")).containsExactly("home");

    repo.with("src/cart/page.tsx", "frame.src = '../home/index.html'");
    assertThat(repo.selects("src/home/index.html")).containsExactlyInAnyOrder("cart", "home");
  }

  @Test
  void followsSymbolicLinks() throws IOException {
    Repo repo =
        Repo.shop(root).with("kit/tag.ts", "").with("src/cart/page.tsx", "import './kit/tag'");
    Files.createSymbolicLink(root.resolve("src/cart/kit"), Path.of("../../kit"));

    assertThat(repo.selects("kit/tag.ts")).containsExactly("cart");
  }

  @Test
  void survivesAnyText() {
    String[] parts =
        ("import|require|export|from|(|)|{|}|[|]|`|${|'|\"|/|*|\\|\n|.|meta|glob|<|>|script|style|<!--"
                + "|@use|url(|---|%|+|!|#|@|~|..|src=|a.css|/**| |\0|{{|alias|:")
            .split("\\|", 0);
    Random random = new Random(5);
    Repo repo = Repo.shop(root);
    for (int i = 0; i < 600; i++) {
      String text =
          random.ints(60, 0, parts.length).mapToObj(n -> parts[n]).collect(Collectors.joining());
      repo.with("src/cart/f" + i + List.of(".tsx", ".scss", ".vue", ".mdx").get(i % 4), text);
    }

    assertThat(repo.selects("src/cart/page.tsx")).containsExactly("cart");
  }
}
