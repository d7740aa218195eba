package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values of one page that its rules do not allow, as causes. */
final class Departures {
  private static final Pattern EM = Pattern.compile("\\dem\\b");
  private static final Pattern ABSOLUTE = Pattern.compile("[\\d.]+(px|rem)");
  private static final Set<String> NO_DEFAULT_SPACING = Set.of("div", "span", "a", "section", "li");

  /** A value outside its rule. */
  private record Stray(Sample sample, @Nullable Place place, Rules.Rule rule) {
    /** The element to mend. A component's rule says nothing of what lies around the component. */
    Node origin() {
      return place == null || rule.basis() == Rules.Basis.PRODUCT
          ? sample.origin()
          : place.element();
    }
  }

  /** All that shows one value because of one element: its sides, its heirs, its currentcolor. */
  private record Group(Node origin, Token token, String value, String shorthand) {}

  private final Rules rules;
  private final LintSettings settings;
  private final Precedents precedents;
  private final LivePage page;
  private final Baseline baseline;
  private final Map<String, Cascade> cascades = new HashMap<>();

  Departures(
      Rules rules, LintSettings settings, Precedents precedents, LivePage page, Baseline baseline) {
    this.rules = rules;
    this.settings = settings;
    this.precedents = precedents;
    this.page = page;
    this.baseline = baseline;
  }

  List<Lead> in(Survey survey) {
    List<Stray> strays = new ArrayList<>();
    Tally locked = new Tally();
    for (Sample sample : survey.samples()) {
      Place place = survey.place(sample);
      Rules.Rule rule = rules.of(sample, place);
      if (rule != null && !rule.allows(sample)) {
        strays.add(new Stray(sample, place, rule));
        if (baseline.has(sample)) {
          locked.add(sample, place);
        }
      }
    }
    strays.removeIf(stray -> isLockedOneOff(stray, locked));
    Map<Node, Set<Token>> faults = new HashMap<>();
    for (Stray stray : strays) {
      faults
          .computeIfAbsent(stray.sample.node(), _ -> EnumSet.noneOf(Token.class))
          .add(stray.sample.token());
    }
    Map<Group, List<Stray>> groups = new LinkedHashMap<>();
    for (Stray stray : strays) {
      if (!follows(stray, faults)) {
        groups.computeIfAbsent(groupOf(stray, groups.keySet()), _ -> new ArrayList<>()).add(stray);
      }
    }
    return groups.entrySet().stream()
        .map(group -> lead(group.getKey().origin, group.getValue()))
        .toList();
  }

  /** A value that is common in the lock and not in the contract was left out on purpose. */
  private boolean isLockedOneOff(Stray stray, Tally locked) {
    Sample sample = stray.sample;
    Place place = stray.place;
    if (stray.rule.basis() == Rules.Basis.OVERRIDE
        || !(baseline.has(sample) || baseline.handsDown(sample))) {
      return false;
    }
    return (place != null && stray.rule.basis() == Rules.Basis.COMPONENT)
        ? locked.count(Tally.Key.of(sample, place)) < place.threshold(settings)
        : locked.count(Tally.Key.of(sample)) < settings.minOccurrences();
  }

  /** Whether the value is only what another one works out to. */
  private boolean follows(Stray stray, Map<Node, Set<Token>> faults) {
    Sample sample = stray.sample;
    Node node = sample.node();
    return switch (sample.token()) {
      case CONTROL_HEIGHT ->
          node.value(Property.HEIGHT).equals("auto")
              && node.flatten().stream()
                  .flatMap(part -> faults.getOrDefault(part, Set.of()).stream())
                  .anyMatch(
                      EnumSet.of(
                              Token.FONT_SIZE,
                              Token.FONT_FAMILY,
                              Token.LINE_HEIGHT,
                              Token.SPACING,
                              Token.BORDER)
                          ::contains);
      case FONT_SIZE -> {
        Node above = sample.origin().parent();
        yield above != null && isOffScale(above, faults) && isInEm(sample);
      }
      case LINE_HEIGHT -> {
        Node origin = sample.origin();
        yield baseline.scales(sample)
            || (!origin.equals(node)
                && stray.rule.allows(
                    new Sample(
                        origin,
                        Token.LINE_HEIGHT,
                        Property.LINE_HEIGHT,
                        origin.value(Property.LINE_HEIGHT))))
            || (isOffScale(node, faults)
                && cascade(sample).chain().stream()
                    .noneMatch(declaration -> ABSOLUTE.matcher(declaration.value()).matches()));
      }
      case SPACING, RADIUS, LETTER_SPACING ->
          baseline.scales(sample) || (isOffScale(node, faults) && isInEm(sample));
      default -> false;
    };
  }

  private static boolean isOffScale(Node node, Map<Node, Set<Token>> faults) {
    String size = node.value(Property.FONT_SIZE);
    return node.flatten().stream()
        .anyMatch(part ->
            faults.getOrDefault(part, Set.of()).contains(Token.FONT_SIZE)
                && part.value(Property.FONT_SIZE).equals(size));
  }

  private boolean isInEm(Sample sample) {
    return cascade(sample).chain().stream()
        .anyMatch(declaration -> EM.matcher(declaration.value()).find());
  }

  private static Group groupOf(Stray stray, Set<Group> known) {
    Sample sample = stray.sample;
    if (sample.token() == Token.COLOR
        && sample.node().value(Property.COLOR).equals(sample.value())) {
      Group text =
          new Group(
              new Sample(sample.node(), Token.COLOR, Property.COLOR, sample.value()).origin(),
              Token.COLOR,
              sample.value(),
              "color");
      if (known.contains(text)) {
        return text;
      }
    }
    // A gradient is one value, however many of its stops stray.
    String value =
        sample.property() == Property.BACKGROUND_IMAGE
            ? ""
            : requireNonNullElse(sample.proportion(), sample.value());
    return new Group(stray.origin(), sample.token(), value, sample.shorthand());
  }

  private Lead lead(Node origin, List<Stray> strays) {
    Stray stray = strays.getFirst();
    Sample sample = stray.sample;
    List<String> nearest = stray.rule.nearest(sample);
    double distance = nearest.isEmpty() ? Double.NaN : Distance.of(sample, nearest.getFirst());
    Severity severity =
        Profile.DESIGN.classify(sample.token().scale(), distance).orElse(Severity.MEDIUM);
    String excuse = excuse(stray);
    Set<Node> followers =
        strays.stream()
            .map(other -> other.sample.node())
            .filter(node -> !node.equals(origin))
            .collect(Collectors.toSet());
    boolean sides =
        strays.stream()
            .anyMatch(other ->
                other.sample.property() != sample.property()
                    && other.sample.shorthand().equals(sample.shorthand()));
    Cause cause =
        new Cause(
            baseline.twin(origin),
            origin,
            sides ? sample.shorthand() : sample.name(),
            nearest.isEmpty() ? unset(sample.token()) : String.join(" or ", nearest),
            strays.stream()
                .map(Stray::sample)
                .filter(other -> other.node().equals(sample.node()))
                .map(Sample::value)
                .distinct()
                .collect(Collectors.joining(", ")),
            nearest.isEmpty() ? null : Distance.delta(sample, nearest.getFirst()),
            excuse.isEmpty() ? severity : Severity.LOW,
            followers,
            breach(stray) + excuse);
    return new Lead(
        cause,
        sample.token() == Token.CONTROL_HEIGHT
            ? Culprit.among(origin, Property.HEIGHT, Property.MIN_HEIGHT, Property.PADDING_TOP)
            : new Culprit(origin, sample.property()));
  }

  private static String unset(Token token) {
    return token == Token.LETTER_SPACING ? "normal" : Values.NONE;
  }

  private static String breach(Stray stray) {
    Place place = stray.place;
    if (place == null || stray.rule.basis() == Rules.Basis.PRODUCT) {
      return "Not in the contract's " + stray.sample.token().noun() + ".";
    }
    return stray.rule.basis() == Rules.Basis.OVERRIDE
        ? "Not what the config allows for " + place.label() + "."
        : "Not what other instances of " + place.label() + " have.";
  }

  /** Why it only informs; empty when it counts. */
  private String excuse(Stray stray) {
    Sample sample = stray.sample;
    if (baseline.has(sample)) {
      return settings.failOn() == LintSettings.FailOn.NEW ? Lint.ALREADY_LOCKED : "";
    }
    if (stray.rule.basis() != Rules.Basis.PRODUCT) {
      return "";
    }
    if (baseline.twin(sample.origin()) == null && precedents.has(sample)) {
      return " It copies a locked element of the same kind.";
    }
    if (sample.token() == Token.SPACING && !NO_DEFAULT_SPACING.contains(sample.node().tag())) {
      Cascade cascade = cascade(sample);
      if (cascade.chain().isEmpty() && !cascade.rules().isEmpty()) {
        return " It is the browser's default.";
      }
    }
    return "";
  }

  /** Asking the browser is slow, and like elements get like answers. */
  private Cascade cascade(Sample sample) {
    Node origin = sample.origin();
    return cascades.computeIfAbsent(
        origin.tag()
            + " "
            + origin.identity().classes()
            + " "
            + sample.property()
            + " "
            + sample.value(),
        _ -> page.cascade(origin, sample.property().css()));
  }
}
