package dev.specgate.testbed.impact;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.impact.Impact;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.util.List;

/** A project with the screens {@code cart} and {@code home}, each made of one folder. */
final class Shop {
  static final String CONFIG =
      """
      { "app": { "url": "http://localhost:1" },
        "viewports": { "desktop": { "width": 800, "height": 600 } },
        "screens": { "cart": { "sources": ["src/cart/**"] }, "home": { "sources": ["src/home/**"] } } }
      """;
  static final String CART = "src/cart/page.js";
  static final String HOME = "src/home/page.js";

  private Shop() {}

  /** {@code prefix} is empty or ends with a slash. */
  static Scratch write(Scratch repo, String prefix) {
    return repo.write(prefix + Project.CONFIG, CONFIG)
        .write(prefix + CART, "cart\n")
        .write(prefix + HOME, "home\n");
  }

  static List<String> screens(Run run) {
    return run.expect(0).json().path("screens").findValuesAsString("screen");
  }

  static Impact impact(Scratch repo, Base base) {
    try (Checkout checkout = Checkout.around(repo.root()).orElseThrow()) {
      return Impact.of(Project.find(repo.root()), checkout.changeSince(base));
    }
  }

  static List<String> screens(Impact impact) {
    return impact.screens().stream().map(Impact.Selected::screen).toList();
  }
}
