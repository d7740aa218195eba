package dev.specgate.testbed.accept;

import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;

/** A project of two screens, {@code cart} and {@code checkout}, that share a style sheet. */
final class Shop {
  static final String CART = ".specgate/lock/cart.mobile.json";
  static final String CHECKOUT = ".specgate/lock/checkout.mobile.json";

  private Shop() {}

  static Scratch write(Scratch into) {
    String head = "<!doctype html><link rel=stylesheet href=shop.css>";
    return into.write("cart.html", head + "<h1>Cart</h1><p>Empty")
        .write("checkout.html", head + "<h1>Checkout</h1><button>Pay</button>")
        .write("shop.css", "h1 { margin: 16px }\n\n\n\nbutton { color: navy }\n")
        .config(
            """
            {
              "app": { "static": "." },
              "viewports": { "mobile": { "width": 375, "height": 300 } },
              "screens": {
                "cart": { "app": { "url": "/cart.html" } },
                "checkout": { "app": { "url": "/checkout.html" } }
              }
            }
            """);
  }

  /** With both screens accepted and committed. */
  static Scratch accepted(Path folder) {
    Scratch shop = write(Scratch.in(folder));
    shop.specgate().run("accept", "--reason", "First look").expect(0);
    shop.commit("Start");
    return shop;
  }

  static Scratch changeBoth(Scratch shop) {
    return shop.replace("shop.css", "16px", "56px");
  }

  static Scratch changeCheckout(Scratch shop) {
    return shop.replace("shop.css", "navy", "green");
  }
}
