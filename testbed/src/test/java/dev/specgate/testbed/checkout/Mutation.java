package dev.specgate.testbed.checkout;

import static dev.specgate.testbed.checkout.Checkout.CSS;
import static dev.specgate.testbed.checkout.Checkout.HTML;

import dev.specgate.testbed.harness.Scratch;
import java.util.List;
import java.util.function.Consumer;

/**
 * One edit of the checkout's sources.
 *
 * @param key the {@code data-fig} key of the element that is edited
 * @param property what a finding about a defect names; empty for the other kinds
 */
public record Mutation(
    String name, Kind kind, String key, String property, Consumer<Scratch> edit) {
  /** The three questions that the mutations ask. */
  public enum Kind {
    /** Is a visible change found? */
    DEFECT,
    /** Does a change that nobody can see stay silent? */
    REFACTOR,
    /** Does {@code verify} report a key that no longer leads to its element? */
    MAPPING
  }

  public static final List<Mutation> ALL =
      List.of(
          defect(
              "checkbox-colour",
              "summary.checkbox",
              "background-color",
              rule(".checkbox", "background-color: var(--brand)", "background-color: #2f9e68")),
          defect(
              "title-size",
              "title",
              "font-size",
              rule(".title", "font-size: 28px", "font-size: 24px")),
          defect(
              "button-radius",
              "summary.payButton",
              "radius",
              rule(".pay", "border-radius: 8px", "border-radius: 2px")),
          defect(
              "total-weight",
              "summary.totalAmount",
              "font-weight",
              newRule(".total-amount", "font-weight: 400")),
          defect(
              "summary-pushed", "summary", "margin-top", newRule(".summary", "margin-top: 40px")),
          defect("sums-gap", "summary.sums", "gap", rule(".sums", "gap: 8px", "gap: 12px")),
          defect(
              "divider-removed",
              "summary.divider",
              "presence",
              markup("<hr class=\"divider\" data-fig=\"checkout.summary.divider\" />", "")),
          defect(
              "option-padding",
              "shipping.standard",
              "padding",
              newRule(".chosen", "padding-left: 24px")),
          defect(
              "gradient-flat",
              "summary.offer",
              "background",
              rule(".offer", "linear-gradient(90deg, #14532d, #0e7490)", "#14532d")),
          defect(
              "wrong-picture",
              "summary.can.picture",
              "image",
              markup("images/can.svg", "images/plant.svg")),
          refactor(
              "wrapper-added",
              "title",
              markup("<h1 ", "<div><h1 ").andThen(markup("</h1>", "</h1></div>"))),
          refactor(
              "link-to-button",
              "summary.payButton",
              markup("<a class=\"pay\" href=\"#payment\"", "<button class=\"pay\"")
                  .andThen(markup("Pay £59.40</a>", "Pay £59.40</button>"))),
          refactor(
              "px-to-rem", "header.back", rule("body", "font-size: 14px", "font-size: 0.875rem")),
          refactor(
              "class-renamed",
              "summary.offer",
              markup("class=\"offer\"", "class=\"promotion\"")
                  .andThen(scratch -> scratch.replace(CSS, ".offer {", ".promotion {"))),
          mapping("key-removed", "summary.payButton", ""),
          mapping("key-mistyped", "summary.divider", "data-fig=\"checkout.summary-divider\""),
          mapping("key-repeated", "summary.discount", "data-fig=\"checkout.summary.subtotal\""));

  public static List<Mutation> of(Kind kind) {
    return ALL.stream().filter(mutation -> mutation.kind == kind).toList();
  }

  public static Mutation named(String name) {
    return ALL.stream().filter(mutation -> mutation.name.equals(name)).findFirst().orElseThrow();
  }

  public void apply(Scratch checkout) {
    edit.accept(checkout);
  }

  @Override
  public String toString() {
    return name;
  }

  private static Mutation defect(String name, String key, String property, Consumer<Scratch> edit) {
    return new Mutation(name, Kind.DEFECT, "checkout." + key, property, edit);
  }

  private static Mutation refactor(String name, String key, Consumer<Scratch> edit) {
    return new Mutation(name, Kind.REFACTOR, "checkout." + key, "", edit);
  }

  private static Mutation mapping(String name, String key, String attribute) {
    String whole = "checkout." + key;
    return new Mutation(
        name, Kind.MAPPING, whole, "", markup("data-fig=\"" + whole + "\"", attribute));
  }

  private static Consumer<Scratch> markup(String from, String to) {
    return scratch -> scratch.replace(HTML, from, to);
  }

  /** Edits inside the rule of {@code selector}. */
  private static Consumer<Scratch> rule(String selector, String from, String to) {
    return scratch -> {
      String css = scratch.read(CSS);
      int start = css.indexOf("\n" + selector + " {");
      String head = css.substring(start, css.indexOf(from, start));
      scratch.replace(CSS, head + from, head + to);
    };
  }

  private static Consumer<Scratch> newRule(String selector, String declaration) {
    return scratch ->
        scratch.write(CSS, scratch.read(CSS) + "\n" + selector + " {\n  " + declaration + ";\n}\n");
  }
}
