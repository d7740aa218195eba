package dev.specgate.probe.page;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Step;
import dev.specgate.engine.store.Spelling;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Does what a user would, with real mouse and key events. */
record Steps(Tab tab, Settling settling) {
  /** For an element that only something outside the page's clock can bring, such as a socket. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final Map<String, Integer> KEYS =
      Map.ofEntries(
          Map.entry("Backspace", 8),
          Map.entry("Tab", 9),
          Map.entry("Enter", 13),
          Map.entry("Escape", 27),
          Map.entry("Space", 32),
          Map.entry("PageUp", 33),
          Map.entry("PageDown", 34),
          Map.entry("End", 35),
          Map.entry("Home", 36),
          Map.entry("ArrowLeft", 37),
          Map.entry("ArrowUp", 38),
          Map.entry("ArrowRight", 39),
          Map.entry("ArrowDown", 40),
          Map.entry("Delete", 46));

  /** In the order of their bits in the protocol. */
  private static final List<String> MODIFIERS = List.of("Alt", "Control", "Meta", "Shift");

  void run(List<Step> steps) {
    for (int i = 0; i < steps.size(); i++) {
      // The mouse's place and the page's user activation outlive a navigation.
      tab.spoil();
      settling.beforeInput();
      run(steps.get(i), i + 1);
      if (steps.get(i).waitFor() == null) {
        settling.afterInput();
      }
    }
  }

  private void run(Step step, int number) {
    if (step.press() != null) {
      press(step.press());
      return;
    }
    String selector = step.subject();
    JsonNode point = locate(selector, step.click() != null || step.hover() != null, number);
    if (step.click() != null || step.hover() != null) {
      mouse("mouseMoved", "none", point);
    }
    if (step.click() != null) {
      mouse("mousePressed", "left", point);
      mouse("mouseReleased", "left", point);
    } else if (step.focus() != null) {
      tab.main().call("focus", selector);
    } else if (step.value() != null
        && tab.main().call("beginFill", selector, step.value()).asBoolean(false)) {
      tab.session.call("Input.insertText", Map.of("text", step.value()));
    }
  }

  private JsonNode locate(String selector, boolean pointing, int number) {
    Instant end = Instant.now().plus(PATIENCE);
    for (int round = 1; ; round++) {
      JsonNode point = tab.main().call("locate", selector, pointing);
      if (point.isObject()) {
        return point;
      }
      if (Instant.now().isAfter(end)) {
        throw Fault.page(
            "Step "
                + number
                + " cannot use \""
                + selector
                + "\": "
                + point.asString("")
                + ". Correct the selector, or add the step that leads there.");
      }
      settling.waitLonger(round);
    }
  }

  private void mouse(String type, String button, JsonNode point) {
    tab.session.call(
        "Input.dispatchMouseEvent",
        Map.of(
            "type",
            type,
            "button",
            button,
            "clickCount",
            1,
            "x",
            point.path("x").asDouble(0),
            "y",
            point.path("y").asDouble(0)));
  }

  private void press(String chord) {
    List<String> parts = List.of(chord.split("\\+(?=.)", -1));
    String name = parts.getLast();
    int modifiers = 0;
    for (String part : parts.subList(0, parts.size() - 1)) {
      if (!MODIFIERS.contains(part)) {
        throw Fault.input(
            "\"press\" has the unknown modifier \""
                + part
                + "\". "
                + Spelling.suggest(part, MODIFIERS));
      }
      modifiers |= 1 << MODIFIERS.indexOf(part);
    }
    if (name.length() != 1 && !KEYS.containsKey(name)) {
      throw Fault.input(
          "\"press\" has the unknown key \""
              + name
              + "\". "
              + Spelling.suggest(name, KEYS.keySet()));
    }
    String key = name.equals("Space") ? " " : name;
    String text =
        (modifiers & 7) != 0 ? "" : key.length() == 1 ? key : key.equals("Enter") ? "\r" : "";
    String code =
        name.length() == 1
            ? (Character.isDigit(name.charAt(0)) ? "Digit" : "Key") + name.toUpperCase(Locale.ROOT)
            : name;
    int keyCode = KEYS.getOrDefault(name, (int) Character.toUpperCase(name.charAt(0)));
    for (String type : List.of(text.isEmpty() ? "rawKeyDown" : "keyDown", "keyUp")) {
      tab.session.call(
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              type,
              "key",
              key,
              "code",
              code,
              "text",
              text,
              "modifiers",
              modifiers,
              "windowsVirtualKeyCode",
              keyCode));
    }
  }
}
