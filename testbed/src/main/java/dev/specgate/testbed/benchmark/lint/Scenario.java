package dev.specgate.testbed.benchmark.lint;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.UserJson;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One change to one page.
 *
 * @param breaks a pattern found in the property that lint must name; null for a legitimate change
 * @param unlocked whether the page is a new screen, which the contract has never seen
 * @param after the markup that {@code html} follows, where that is not the site's usual slot
 */
record Scenario(
    String name,
    String page,
    String viewport,
    @Nullable String breaks,
    boolean unlocked,
    @Nullable String after,
    @Nullable String html,
    @Nullable String css) {
  /** A site's scenarios. The contract is learned from {@code pages}. */
  record Corpus(List<String> pages, String slot, List<Scenario> tuning, List<Scenario> heldOut) {
    static Corpus of(Site site) throws IOException {
      String name = site.label() + ".jsonc";
      try (InputStream in = requireNonNull(Scenario.class.getResourceAsStream(name))) {
        return UserJson.parse(in.readAllBytes(), name, Corpus.class);
      }
    }

    List<Scenario> all() {
      return Stream.concat(tuning.stream(), heldOut.stream()).toList();
    }
  }

  Scenario {
    viewport = requireNonNullElse(viewport, "desktop");
  }

  /** Gives the scenario a page of its own, with the original's lock, so that one run judges all. */
  void copyPage(Site site, Workspace workspace) throws IOException {
    Path root = workspace.root();
    Files.copy(root.resolve(site.file(page)), root.resolve(site.file(name)));
    if (!unlocked) {
      String ending = "." + viewport + ".json";
      Files.copy(
          workspace.locks().resolve(page + ending), workspace.locks().resolve(name + ending));
    }
  }

  void apply(Path file, String slot) throws IOException {
    String text = Files.readString(file);
    if (html != null) {
      String anchor = requireNonNullElse(after, slot);
      text = replaced(text, anchor, anchor + "\n" + html + "\n");
    }
    Files.writeString(
        file, css == null ? text : replaced(text, "</head>", "<style>" + css + "</style></head>"));
  }

  /** Whether a finding is the one that this violation calls for. */
  boolean isNamedBy(JsonNode finding) {
    return breaks != null
        && Pattern.compile(breaks).matcher(finding.path("property").asString()).find();
  }

  private String replaced(String text, String from, String to) {
    if (!text.contains(from)) {
      throw Fault.input(page + " has no " + from + ". Correct the scenario " + name + ".");
    }
    return text.replaceFirst(Pattern.quote(from), Matcher.quoteReplacement(to));
  }
}
