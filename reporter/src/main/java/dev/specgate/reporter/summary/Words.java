package dev.specgate.reporter.summary;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Source;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Phrases that every report shares. */
public final class Words {
  public static final int NAMES_SHOWN = 3;

  private Words() {}

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** {@code a, b and c}, or {@code a, b and 9 more}. */
  public static String list(List<String> names) {
    return list(names, NAMES_SHOWN);
  }

  /** With {@code most} parts at most, of which the count of the others is one. */
  public static String list(List<String> names, int most) {
    int size = names.size();
    if (size < 2) {
      return String.join("", names);
    }
    return size <= most
        ? String.join(", ", names.subList(0, size - 1)) + " and " + names.get(size - 1)
        : String.join(", ", names.subList(0, most - 1)) + " and " + (size - most + 1) + " more";
  }

  public static String source(Source source) {
    return source.path() + ":" + source.line();
  }

  /** {@code (+40px)} after a space, or nothing. */
  public static String delta(Finding finding) {
    return finding.delta() == null ? "" : " (" + finding.delta().text() + ")";
  }

  /** {@code margin-top 16px → 56px (+40px)}. */
  public static String difference(Finding finding) {
    return finding.property() + " " + finding.want() + " → " + finding.got() + delta(finding);
  }

  /** How far a change reaches. {@code name} makes a screen's name safe for the medium. */
  public static String reach(Change change, UnaryOperator<String> name) {
    String screens = list(change.screenNames().stream().map(name).toList());
    int most = change.consequences();
    if (most == 0) {
      return "On " + screens + ".";
    }
    boolean even = change.sightings().stream().allMatch(s -> s.finding().consequences() == most);
    return "Affects "
        + (even ? "" : "up to ")
        + count(most, "other element")
        + " on "
        + screens
        + ".";
  }

  /** The invitation to accept. {@code how} is the host's way. */
  public static String offer(Summary summary, String how) {
    if (summary.failsBy(Finding.Kind.GUARD) || summary.mismatches().isEmpty()) {
      return "Intended? " + how;
    }
    return "To guard these screens again, accept them as CI sees them"
        + (summary.advisory().isEmpty() ? ". " : ", differences included. ")
        + how;
  }

  /** Whose fault a problem is. */
  public static String blame(Fault.Kind kind) {
    return switch (kind) {
      case INPUT -> "The set-up is at fault, not the UI";
      case NEW_SCREEN -> "A new screen, with no lock yet";
      case LOCK -> "The lock cannot be used; the UI was not compared";
      case PAGE -> "The page could not be measured";
      case INFRASTRUCTURE -> "The tooling is at fault, not the UI";
    };
  }

  /** The word that {@code --json} has for it. */
  public static String of(Outcome outcome) {
    return outcome.name().toLowerCase(Locale.ROOT);
  }
}
