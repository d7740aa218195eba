package dev.specgate.engine.impact;

import dev.specgate.engine.impact.graph.Slashed;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is for, as far as its name tells. The first role that matches counts. */
enum Role {
  LOCK_FILE(
      "a lock file",
      "(package-lock|npm-shrinkwrap|packages\\.lock)\\.json|pnpm-lock\\.yaml|.*\\.lockb?|go\\.sum"),
  TOOL(
      "a setting of a development tool",
      "\\.(git(ignore|attributes|keep|modules|-blame.*)|editorconfig|mailmap|mcp\\.json|DS_Store)"
          + "|\\.(eslint|prettier|stylelint|markdownlint|commitlint|lintstaged|release|cursor).*"
          + "|(eslint|prettier|stylelint|commitlint|lint-staged|knip)\\.config\\..*"
          + "|(biome|renovate|cspell|knip)\\.json[c5]?|\\.?codecov\\.yml|\\.env\\.(example|sample)"),
  TEST(
      "a test",
      ".*[._-](test|spec|cy|e2e|e2e-spec|test-d|bench)\\.([cm]?[jt]sx?|py|rb|go)|.*\\.snap|test_.*\\.py"
          + "|(jest|vitest|playwright|cypress|karma|wdio)[.-](conf|setup|workspace).*|setup-?[tT]ests\\..*|test-?(setup|[uU]tils)\\..*|.*\\.test\\..*"),
  BUILD_CONFIG(
      "a build config",
      "package\\.json|[tj]sconfig.*\\.json|(angular|project|nx|turbo|deno|components)\\.jsonc?"
          + "|(vite|webpack|rollup|rspack|rsbuild|esbuild|tsup|next|nuxt|astro|svelte|vue|remix"
          + "|react-router|craco|babel|postcss|tailwind|uno|panda)(\\.\\w+)?\\.config\\..*"
          + "|\\.(babelrc|swcrc|postcssrc|parcelrc|browserslistrc|npmrc|yarnrc|nvmrc|env)(\\..*)?"
          + "|pnpm-workspace\\.yaml|[gG](ulp|runt)file\\..*|Dockerfile.*|Jenkinsfile.*"),
  NOTICE(
      "documentation",
      "(README|CHANGELOG|CHANGES|LICEN[CS]E|COPYING|NOTICE|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY"
          + "|AUTHORS|CODEOWNERS|AGENTS|CLAUDE)([._-][\\w-]+)?(\\.(md|txt|rst|adoc))?|[Rr]eadme\\.md"),
  STORY("a story", ".*\\.(stories|story)\\.\\w+"),
  TYPES("type declarations", ".*\\.d\\.[cm]?ts"),
  PROSE("documentation", ".*\\.(md|rst|adoc)"),
  OTHER("", "(?s).*");

  /** Most files are {@code name.ext} with a common extension, and need none of the patterns. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?!setupTests|test|[gG]\\w+file)[A-Za-z0-9]++\\.([jt]sx?|s?css|vue|svg|png)");

  final String noun;
  private final Pattern names;

  Role(String noun, String names) {
    this.noun = noun;
    this.names = Pattern.compile(names);
  }

  static Role of(String path) {
    String name = Slashed.name(path);
    if (PLAIN.matcher(name).matches()) {
      return OTHER;
    }
    return Stream.of(values())
        .filter(role -> role.names.matcher(name).matches())
        .findFirst()
        .orElseThrow();
  }
}
