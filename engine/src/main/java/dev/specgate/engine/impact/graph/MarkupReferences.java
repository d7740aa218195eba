package dev.specgate.engine.impact.graph;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.impact.graph.Reference.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that HTML, a server's template, Markdown, or a Vue, Svelte or Astro component names. An
 * HTML parser would trip over their expressions, so only tags and attributes are looked for.
 */
final class MarkupReferences {
  private static final Pattern TAG =
      Pattern.compile(
          "<!--.*?-->|<([a-zA-Z][\\w:.-]*+)((?:\"[^\"]*+\"|'[^']*+'|[^<>])*+)", Pattern.DOTALL);
  private static final Pattern ATTRIBUTE =
      Pattern.compile("([\\w:@.-]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s>]++))");
  private static final Pattern EXPRESSION =
      Pattern.compile("\\{[{%]([^{}]*+)}|<[%?]([^<>]*+)>|\\{(#await[^{}]*+)}");
  private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A\\W*?---(.*?)\\R---");
  private static final Pattern FENCE = Pattern.compile("(?sm)^```.*?^```");
  private static final Pattern STATEMENT =
      Pattern.compile("(?m)^(?:import|export)\\s[^'\"]{0,2000}+['\"][^\\n]*+");
  private static final Pattern PICTURE = Pattern.compile("!\\[[^]\\n]*+]\\(([^\\s)]++)");
  private static final Set<String> LOADING =
      Set.of("src", "href", "xlink:href", "poster", "data", "data-src", "data-main", "background");
  private static final Set<String> NAVIGATING = Set.of("a", "area", "base", "Link", "NuxtLink");

  private MarkupReferences() {}

  static void collect(String whole, String type, List<Reference> found) {
    boolean markdown = type.equals("md") || type.equals("mdx");
    String text = markdown ? FENCE.matcher(whole).replaceAll("") : whole;
    Matcher front = FRONT_MATTER.matcher(text);
    if (front.lookingAt()) {
      script(front.group(1), found);
    }
    if (markdown) {
      STATEMENT.matcher(text).results().forEach(statement -> script(statement.group(), found));
      PICTURE.matcher(text).results().forEach(p -> found.add(new Reference(Kind.URL, p.group(1))));
    }
    EXPRESSION.matcher(text).results().forEach(code -> script(code.group(), found));
    Matcher tag = TAG.matcher(text);
    for (int at = 0; at < text.length() && tag.find(at); ) {
      at = tag.end();
      String name = tag.group(1);
      if (name == null) {
        continue;
      }
      attributes(name, tag.group(2), found);
      boolean script = name.equalsIgnoreCase("script");
      if ((script || name.equalsIgnoreCase("style")) && !tag.group().endsWith("/")) {
        int end = text.indexOf("</" + name, at);
        String body = text.substring(at, end < 0 ? text.length() : end);
        if (script) {
          script(body, found);
        } else {
          StyleReferences.collect(body, found);
        }
        at += body.length();
      }
    }
  }

  private static void attributes(String tag, String text, List<Reference> found) {
    for (Matcher attribute = ATTRIBUTE.matcher(text); attribute.find(); ) {
      String name = attribute.group(1).toLowerCase(Locale.ROOT);
      String value =
          requireNonNullElse(
              attribute.group(2), requireNonNullElse(attribute.group(3), "" + attribute.group(4)));
      if (name.equals("href") && NAVIGATING.contains(tag)) {
        continue;
      }
      if (name.equals("style")) {
        StyleReferences.collect(value, found);
      } else if (name.endsWith("srcset")) {
        for (String candidate : value.split(",", 0)) {
          found.add(new Reference(Kind.URL, candidate.strip().split("\\s", 2)[0]));
        }
      } else if (value.contains("{") || value.contains("(") || name.startsWith(":")) {
        script(value, found);
        String glob = value.replaceAll("\\{+[^{}]*+}+", "**");
        if (Reference.loadable(glob)) {
          found.add(new Reference(Kind.MENTION, glob));
        }
      } else if (LOADING.contains(name) || Reference.loadable(value)) {
        found.add(new Reference(LOADING.contains(name) ? Kind.URL : Kind.MENTION, value.strip()));
      }
    }
  }

  private static void script(String code, List<Reference> found) {
    new ScriptReferences(code, found).collect();
  }
}
