package dev.specgate.engine.blame;

import static dev.specgate.engine.result.Finding.LONGEST_VALUE;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.result.Source;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.ModuleClasses;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Shorthand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Merges the causes that one edit made into one finding each. */
public final class Findings {

  private static final int LISTED = 4;

  /** Such as {@code nav.home}, {@code NAV_HOME} or a template's name in double braces. */
  private static final Pattern MESSAGE_KEY =
      Pattern.compile("[a-z][\\w-]*([.:][a-z][\\w-]*)+|[A-Z]+(_[A-Z]+)+|\\{\\{.*}}");

  private static final int TALLEST_CROPPED = 500;
  private static final int NEAR = 24;

  private final Finding.Kind kind;
  private final Function<Node, String> selectors;
  private final Path root;

  Findings(Finding.Kind kind, Function<Node, String> selectors, Path root) {
    this.kind = kind;
    this.selectors = selectors;
    this.root = root;
  }

  /** With no page to ask, causes with the same property and values count as one. */
  public static List<Finding> of(Finding.Kind kind, List<Cause> causes) {
    return new Findings(kind, Names::selector, Path.of("")).merge(causes, cause -> Culprit.UNKNOWN);
  }

  List<Finding> merge(List<Cause> causes, Function<Cause, Culprit> culprits) {
    Map<Object, Object> byValues = new HashMap<>();
    for (Cause cause : causes) {
      String id = culprits.apply(cause).id();
      if (id != null) {
        byValues.putIfAbsent(values(cause), id);
      }
    }
    Map<Object, List<Cause>> groups = new LinkedHashMap<>();
    Echoes echoes = new Echoes(causes, culprits);
    Set<Cause> leaders = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Cause cause : causes) {
      Cause leader = kind == Finding.Kind.GUARD ? echoes.leaderOf(cause) : cause;
      leaders.add(leader);
      Culprit culprit = culprits.apply(leader);
      Object values = values(leader);
      Object key =
          culprit.id() != null
              ? culprit.id()
              : culprit.rule() == null ? byValues.getOrDefault(values, values) : values;
      // Only drift is one edit seen many times; a rule can miss a design in several ways.
      groups
          .computeIfAbsent(
              kind == Finding.Kind.GUARD ? key : List.of(key, values), _ -> new ArrayList<>())
          .add(cause);
    }
    Set<String> ids = new HashSet<>();
    return groups.values().stream()
        .map(group -> finding(group, leadOf(group, leaders, culprits), culprits, ids))
        .sorted(
            Comparator.comparing(Finding::severity)
                .thenComparingInt(finding -> -finding.consequences()))
        .toList();
  }

  /** The gravest cause that echoes no other. */
  private static Cause leadOf(
      List<Cause> group, Set<Cause> leaders, Function<Cause, Culprit> culprits) {
    return group.stream()
        .min(
            Comparator.comparing((Cause cause) -> !leaders.contains(cause))
                .thenComparing(cause -> culprits.apply(cause).basis() == Culprit.Basis.UNDOING)
                .thenComparing(cause -> cause.property().equals("paint"))
                .thenComparing(Cause::severity)
                .thenComparing(cause -> culprits.apply(cause).id() == null)
                .thenComparing(cause -> Shorthand.of(cause.property()).isPresent()))
        .orElseThrow();
  }

  private static Object values(Cause cause) {
    Node node = cause.node();
    Object place = "";
    if (cause.property().equals("presence")) {
      // One template gains or loses the same child everywhere; bare tags prove no such thing.
      Node parent = requireNonNullElse(node.parent(), node);
      boolean named = node.identity().classes() != null || node.isPseudo();
      place = named ? Arrays.asList(node.tag(), node.identity().classes(), parent.tag()) : parent;
    }
    if (cause.property().equals("text")
        && MESSAGE_KEY.matcher(cause.got()).matches()
        && !MESSAGE_KEY.matcher(cause.want()).matches()) {
      // Translations that did not load are one fault, however many texts show it.
      return MESSAGE_KEY;
    }
    if (cause.property().equals("paint")) {
      // Its values are those of a sample pixel, which differ between copies of one icon.
      return Arrays.asList("paint", node.tag(), node.identity().classes());
    }
    return List.of(Shorthands.family(cause.property()), cause.want(), cause.got(), place);
  }

  private Finding finding(
      List<Cause> group, Cause lead, Function<Cause, Culprit> culprits, Set<String> ids) {
    Culprit culprit = culprits.apply(lead);
    Node node = lead.node();
    Set<Node> followers = new HashSet<>();
    for (Cause cause : group) {
      followers.addAll(cause.followers());
      followers.add(cause.node().element());
    }
    followers.remove(node.element());
    String stem =
        kind
            + " "
            + requireNonNullElse(node.identity().key(), Names.selector(node))
            + " "
            + lead.property();
    String id = Digest.of(stem);
    for (int twin = 2; !ids.add(id); twin++) {
      id = Digest.of(stem + twin);
    }
    return new Finding(
        id,
        kind,
        group.stream().map(Cause::severity).reduce(Severity.LOW, Severity::max),
        Names.key(node),
        lead.gotNode() == null ? Names.selector(node) : selectors.apply(node),
        lead.property(),
        Names.shorten(lead.want(), LONGEST_VALUE),
        Names.shorten(lead.got(), LONGEST_VALUE),
        lead.delta(),
        followers.size(),
        source(culprit.place()),
        culprit.rule() == null
            ? null
            : Names.shorten(ModuleClasses.written(culprit.rule()), LONGEST_VALUE),
        note(lead, group),
        boxOf(lead.wantNode(), lead, Cause.Spot::want),
        boxOf(lead.gotNode(), lead, Cause.Spot::got),
        null);
  }

  /** The element's box; or the changed pixels, where a crop of the element could miss them. */
  private static @Nullable Box boxOf(
      @Nullable Node node, Cause cause, Function<Cause.Spot, Box> side) {
    if (node == null) {
      return null;
    }
    Cause.Spot spot = cause.spot();
    return spot != null
            && (node.box().height() > TALLEST_CROPPED
                || !node.box().grown(NEAR).overlaps(side.apply(spot)))
        ? side.apply(spot)
        : node.box();
  }

  private @Nullable Source source(Cascade.@Nullable Place place) {
    return place == null || !place.file().startsWith(root)
        ? null
        : new Source(root.relativize(place.file()).toString().replace('\\', '/'), place.line());
  }

  private static @Nullable String note(Cause lead, List<Cause> group) {
    List<String> others =
        group.stream()
            .map(Cause::property)
            .distinct()
            .filter(name ->
                !name.equals(lead.property()) && !name.equals(Shorthands.family(lead.property())))
            .limit(LISTED)
            .toList();
    String also = others.isEmpty() ? null : "Also changes " + String.join(", ", others) + ".";
    return lead.note() == null || also == null
        ? (also == null ? lead.note() : also)
        : lead.note() + " " + also;
  }
}
