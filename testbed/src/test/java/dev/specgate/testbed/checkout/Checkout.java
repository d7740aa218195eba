package dev.specgate.testbed.checkout;

import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.nio.file.Path;

/** The testbed's project: the screen {@code checkout} at {@code mobile} and {@code desktop}. */
public final class Checkout {
  public static final String HTML = "site/index.html";
  public static final String CSS = "site/checkout.css";

  private Checkout() {}

  /** A new repository in {@code folder} with the project committed, and no locks yet. */
  public static Scratch in(Path folder) {
    Scratch scratch = Scratch.in(folder).copy(Sources.path("testbed/src/main/checkout"), "");
    scratch.commit("Add the checkout");
    return scratch;
  }
}
