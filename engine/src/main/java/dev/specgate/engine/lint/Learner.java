package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.config.App;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers captures, from any thread, and gives the contract that they share. */
final class Learner {
  private final LintSettings settings;

  /** A page counts as its fullest capture, so viewports and states add nothing. */
  private final Map<Tally.Key, Map<App, Integer>> counts = new HashMap<>();

  /** A ratio that two font sizes share was written as one, and holds for the other sizes too. */
  private final Map<Tally.Key, Set<Double>> proportions = new HashMap<>();

  private final Map<String, Place> components = new HashMap<>();

  Learner(LintSettings settings) {
    this.settings = settings;
  }

  synchronized void add(Target target, Survey survey) {
    Tally tally = new Tally();
    for (Sample sample : survey.samples()) {
      Place place = survey.place(sample);
      if (Values.read(sample.token(), sample.value()).isPresent()) {
        tally.add(sample, place);
      }
      String proportion = sample.proportion();
      if (proportion != null) {
        proportions
            .computeIfAbsent(
                new Tally.Key(sample.token(), proportion, "", "", ""), _ -> new HashSet<>())
            .add(sample.fontSize());
      }
      if (place != null) {
        components.putIfAbsent(place.component(), place);
      }
    }
    tally
        .keys()
        .forEach(key ->
            counts
                .computeIfAbsent(key, _ -> new HashMap<>())
                .merge(target.app(), tally.count(key), Math::max));
  }

  synchronized Contract contract() {
    Map<Token, List<String>> tokens = new EnumMap<>(Token.class);
    Stream.of(Token.values()).forEach(token -> tokens.put(token, new ArrayList<>()));
    Map<String, Map<String, Map<String, List<String>>>> rules = new TreeMap<>();
    for (Tally.Key key : counts.keySet().stream().sorted(order()).toList()) {
      Place place = components.get(key.component());
      if (place == null && count(key) >= settings.minOccurrences()) {
        requireNonNull(tokens.get(key.token())).add(key.value());
      } else if (place != null && count(key) >= place.threshold(settings)) {
        rules
            .computeIfAbsent(key.component(), _ -> new TreeMap<>())
            .computeIfAbsent(key.part(), _ -> new TreeMap<>())
            .computeIfAbsent(key.property(), _ -> new ArrayList<>())
            .add(key.value());
      }
    }
    proportions.keySet().stream()
        .filter(key ->
            requireNonNull(proportions.get(key)).size() >= Math.max(2, settings.minOccurrences()))
        .sorted(order())
        .forEach(key -> requireNonNull(tokens.get(key.token())).add(key.value()));
    // Every control has some height, so an empty list would forbid controls altogether.
    tokens.remove(Token.CONTROL_HEIGHT, List.of());
    Map<String, Contract.Component> learned = new TreeMap<>();
    components.forEach((name, place) ->
        learned.put(
            name,
            new Contract.Component(
                Place.fingerprint(place.scope()), rules.getOrDefault(name, Map.of()))));
    return new Contract(Contract.SCHEMA, tokens, learned);
  }

  private int count(Tally.Key key) {
    return counts.getOrDefault(key, Map.of()).values().stream().mapToInt(n -> n).sum();
  }

  /** Scales rise, and a palette runs from dark to light, so that learning again moves few lines. */
  private static Comparator<Tally.Key> order() {
    return Comparator.<Tally.Key>comparingDouble(key ->
            Colour.parse(key.value())
                .map(c -> c.alpha() < 1 ? 200 + c.alpha() : c.distance(Colour.BLACK))
                .orElseGet(() -> Css.number(key.value().split(" ", 2)[0])))
        .thenComparing(Tally.Key::value);
  }
}
