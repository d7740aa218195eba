package dev.specgate.reporter.html;

import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lint.Token;
import dev.specgate.engine.lint.Values;
import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The contract as swatches and scales. */
record Language(List<Shelf> shelves, List<Component> components) {
  /** {@code look} is the class that draws each sample of the shelf. */
  record Shelf(String title, String look, int count, List<Item> items) {}

  record Item(String value, String style) {}

  record Component(String name, List<Rule> rules) {}

  record Rule(String part, String property, String values) {}

  static Language of(Contract contract, Styles styles) {
    List<Shelf> shelves = new ArrayList<>();
    contract
        .tokens()
        .forEach((token, values) -> {
          List<Item> items =
              values.stream()
                  .map(value ->
                      new Item(Plain.line(value), styles.set("--value", drawn(token, value))))
                  .toList();
          if (!items.isEmpty()) {
            shelves.add(
                new Shelf(
                    token.noun(),
                    token.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    items.size(),
                    items));
          }
        });
    List<Component> components = new ArrayList<>();
    contract
        .components()
        .forEach(
            (name, component) -> components.add(new Component(Plain.line(name), rules(component))));
    return new Language(shelves, components);
  }

  private static List<Rule> rules(Contract.Component component) {
    List<Rule> rules = new ArrayList<>();
    component
        .parts()
        .forEach((part, properties) ->
            properties.forEach((property, values) ->
                rules.add(
                    new Rule(Plain.line(part), property, Plain.line(String.join(" · ", values))))));
    return rules;
  }

  private static String drawn(Token token, String value) {
    return token == Token.RADIUS && value.equals(Values.FULL) ? "50%" : value;
  }
}
