package dev.specgate.reporter.comment;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A report in Markdown, within GitHub's limits for a comment and for a check's summary. */
public final class Comment {
  /** GitHub allows 65,535, and counts bytes where its manual says characters. */
  public static final int MAX_BYTES = 65_000;

  private static final int ROWS_UNFOLDED = 10;
  private static final int UNFOLDED_BYTES = 16_000;
  private static final int ASIDE_BYTES = 6_000;

  /** More than this makes the page slow, and nobody reads on. */
  private static final int FOLDED_BYTES = 24_000;

  private static final int PAIRS = 4;
  private static final int NEW_SCREENS = 3;
  private static final String CUT = "*More was left out; the result folder has it all.*";

  private final Report report;
  private final Summary summary;
  private final Links links;
  private final @Nullable Memory memory;
  private final Gallery gallery;
  private final ChangeTable table;
  private final List<Change> onMain;

  private Comment(Report report, Links links, @Nullable Memory memory) {
    this.report = report;
    this.summary = report.summary();
    this.links = links;
    this.memory = memory;
    this.gallery = new Gallery(report.crops(), links);
    this.table = new ChangeTable(links, change -> memory != null && memory.isNew(change));
    this.onMain = Change.across(report.run().onMain());
  }

  /** What the body of this project's comment starts with. */
  public static String marker(Origin origin) {
    return "<!-- specgate:" + origin.slug() + " -->";
  }

  /** The text alone, for a file, a check or a job's summary. */
  public static String of(Report report, Links links) {
    return new Comment(report, links, null).text("");
  }

  /** The body of the pull request's comment. */
  public static String of(Report report, Links links, Memory memory) {
    return new Comment(report, links, memory)
        .text(marker(report.run().origin()) + "\n" + memory.hidden());
  }

  /** Whether there is anything to tell a pull request that has no comment yet. */
  public static boolean isWorthPosting(Report report) {
    return report.result().outcome() != Outcome.CLEAN
        || report.run().accepted().any()
        || !report.run().onMain().isEmpty();
  }

  private String text(String hidden) {
    List<String> blocks = new ArrayList<>(List.of(hidden, headline(), sinceLastPush()));
    blocks.add(Asides.failures(summary));
    blocks.addAll(changes());
    blocks.addAll(newScreens());
    blocks.addAll(environment());
    String accept = howToAccept();
    blocks.add(accept);
    blocks.addAll(AcceptedSection.of(report.run().accepted(), gallery));
    blocks.addAll(asides());
    String footer = footer();

    // Every section has a budget of its own. This is for a run that fills them all.
    int room = MAX_BYTES - Blocks.bytes(Blocks.join(List.of(accept, CUT, footer))) - 8;
    List<String> kept = new ArrayList<>();
    for (String block : blocks) {
      int size = block.equals(accept) ? 0 : Blocks.bytes(block) + 2;
      if (size <= room) {
        kept.add(block);
        room -= size;
      }
    }
    kept.add(kept.size() < blocks.size() ? CUT : "");
    kept.add(footer);
    return Blocks.join(kept) + "\n";
  }

  private String headline() {
    String project = report.run().origin().project();
    return "**specgate"
        + (project.isEmpty() ? "" : " (" + Markdown.prose(project) + ")")
        + ": "
        + summary.headline()
        + "**"
        + summary.notAffected();
  }

  private String sinceLastPush() {
    if (memory == null) {
      return "";
    }
    List<Change> standing = new ArrayList<>(summary.changes());
    standing.addAll(onMain);
    standing.addAll(
        Change.across(
            report.run().accepted().locks().stream().map(Accepted.Relock::screen).toList()));
    List<String> fixed = memory.gone(standing).stream().map(Memory.Seen::label).toList();
    long added = summary.changes().stream().filter(memory::isNew).count();
    List<String> parts = new ArrayList<>();
    if (added > 0) {
      parts.add(added + " new");
    }
    if (!fixed.isEmpty()) {
      parts.add(fixed.size() + " fixed (" + Blocks.screens(fixed) + ")");
    }
    return parts.isEmpty() ? "" : "Since the last push: " + String.join(", ", parts) + ".";
  }

  private List<String> changes() {
    List<Change> failing = summary.changes().stream().filter(Change::fails).toList();
    List<Change> first = failing.subList(0, Math.min(failing.size(), ROWS_UNFOLDED));
    List<Change> rest = failing.subList(first.size(), failing.size());
    List<String> blocks = new ArrayList<>();
    blocks.add(first.size() == 1 ? table.of(first.getFirst()) : table.of(first, UNFOLDED_BYTES));
    blocks.add(Asides.whereabouts(first));
    blocks.add(
        Blocks.folded(Words.count(rest.size(), "more change"), table.of(rest, FOLDED_BYTES)));
    List<String> pairs = gallery.pairs(first, Finding::id, List.of("Want", "Got"), PAIRS);
    blocks.addAll(pairs);
    String link = links.build().link();
    if (pairs.isEmpty()
        && !failing.isEmpty()
        && link != null
        && !report.crops().files().isEmpty()) {
      blocks.add(
          "Want and got pictures are in " + Markdown.link("this run's artifact", link) + ".");
    }
    return blocks;
  }

  private List<String> newScreens() {
    List<String> names = summary.fresh().stream().map(ScreenResult::name).toList();
    if (names.isEmpty()) {
      return List.of();
    }
    return List.of(
        "**New:** no lock says yet how " + Blocks.screens(names) + " should look.",
        gallery.screens(summary.fresh(), NEW_SCREENS));
  }

  private List<String> environment() {
    if (summary.mismatches().isEmpty()) {
      return List.of();
    }
    boolean selfMade =
        report.result().screens().stream()
            .anyMatch(s -> s.outcome() == Outcome.DRIFT && !s.mismatch().isEmpty());
    return List.of(
        selfMade
            ? "These locks do not match CI's environment, and this pull request is why. Merged like"
                + " this, they would no longer guard their screens, so they must be accepted from a CI run."
            : "These locks were measured in another environment, so their screens cannot pass or"
                + " fail. This does not block the pull request.",
        Asides.mismatches(summary),
        Blocks.folded(
            "Advisory: "
                + Words.count(summary.advisory().size(), "difference")
                + " that the environment may have caused",
            table.of(summary.advisory(), ASIDE_BYTES)));
  }

  private String howToAccept() {
    List<String> lines = new ArrayList<>();
    if (!summary.acceptable().isEmpty()) {
      lines.add(Words.offer(summary, links.build().howToAccept()));
    }
    if (summary.failsBy(Finding.Kind.VERIFY) || summary.failsBy(Finding.Kind.LINT)) {
      lines.add(
          "Accepting does not clear Figma and lint findings: change the page, or record an"
              + " exception with `specgate approve <id> --reason \"<why>\"`.");
    }
    return String.join(" ", lines);
  }

  private List<String> asides() {
    List<Change> minor = summary.changes().stream().filter(change -> !change.fails()).toList();
    String branch = requireNonNullElse(links.build().baseBranch(), "the target branch");
    return List.of(
        Blocks.folded(
            Words.count(onMain.size(), "change")
                + " already on "
                + Markdown.prose(branch)
                + ", not counted against this pull request",
            new ChangeTable(links, change -> false).of(onMain, ASIDE_BYTES)),
        Blocks.folded(
            Words.count(minor.size(), "minor change") + ", for information",
            table.of(minor, ASIDE_BYTES)),
        Blocks.folded("Painted, but not compared", Asides.remarks(summary.unseen())),
        Blocks.folded(
            Words.count(summary.notices().size(), "note"), Asides.remarks(summary.notices())),
        Asides.scope(report.run().scope()));
  }

  private String footer() {
    Build build = links.build();
    List<String> parts = new ArrayList<>();
    if (build.head() != null) {
      parts.add(
          "Commit " + Markdown.code(build.head().substring(0, Math.min(7, build.head().length()))));
    }
    if (links.gallery() != null) {
      parts.add(Markdown.link("Pictures", links.gallery()));
    }
    if (build.link() != null) {
      parts.add(Markdown.link("Run and full report", build.link()));
    }
    return parts.isEmpty() ? "" : "<sub>" + String.join(" · ", parts) + "</sub>";
  }
}
