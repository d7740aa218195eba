package dev.specgate.testbed.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lint.Contract;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LintTest {
  @TempDir Path folder;

  @Test
  void reportsEachNewValueOnceWithItsNeighboursAndItsLine() {
    Scratch shop = Shop.accepted(Shop.in(folder));
    assertThat(shop.read(Contract.PATH))
        .contains("#2563eb", "40px", "1px solid")
        .doesNotContain("31px");
    Shop.add(
        shop,
        Shop.CARD.formatted("Rye")
            + "<div class='offer'><p>One</p><p>Two</p></div><button class='btn primary big'>Go</button><p class='fine'>Terms</p><h1>More</h1><p hidden style='color:#ff00ff'>Draft</p>",
        """
        .offer { padding: 13px; }
        .offer { color: #7c3aed; }
        .big { height: 55px; }
        .fine { font-size: 11px; margin-top: 1em; }
        """);

    Run run = shop.specgate().run("lint", "--json").expect(1);

    assertThat(Shop.rows(run))
        .containsExactlyInAnyOrder(
            "div.offer padding 13px medium",
            "div.offer color #7c3aed high",
            "button.btn.primary height 55px high",
            "p.fine font-size 11px high",
            "h1 font-size 31px low",
            "h1 font-weight 700 low");
    JsonNode padding =
        run.findings().stream()
            .filter(f -> f.path("property").asString().equals("padding"))
            .findFirst()
            .orElseThrow();
    assertThat(padding.path("want").asString()).isEqualTo("16px or 8px");
    assertThat(padding.path("delta").asString()).isEqualTo("-3px");
    assertThat(padding.path("source").toString()).isEqualTo("{\"path\":\"app.css\",\"line\":9}");
    assertThat(shop.specgate().run("report").expect(0).out())
        .endsWith(".specgate/out/index.html\n");
    assertThat(shop.read(".specgate/out/index.html"))
        .contains("Design language", "#2563eb", "div.offer", ".got.png");
  }

  @Test
  void acceptingNeitherRelearnsNorExcusesARepeatedValue() {
    Scratch shop = Shop.accepted(Shop.in(folder));
    String contract = shop.read(Contract.PATH);
    shop.replace("app.css", "padding: 16px", "padding: 19px");
    Shop.accepted(shop);

    assertThat(shop.read(Contract.PATH)).isEqualTo(contract);
    assertThat(Shop.rows(shop.specgate().run("lint", "--json").expect(1)))
        .containsExactly("div.card padding 19px medium");
    assertThat(
            shop.specgate()
                .run("lint", "--min-severity", "high", "--json")
                .expect(0)
                .json()
                .findValuesAsString("blocking"))
        .containsOnly("false");
    shop.specgate().run("publish", ".specgate/out").expect(0);
    shop.specgate().run("lint", "--learn").expect(0);
    assertThat(shop.read(Contract.PATH)).contains("19px");
  }

  @Test
  void holdsComponentsToTheirOwnValuesAndOverrides() {
    Scratch shop = Shop.in(folder);
    Shop.configure(
        shop,
        """
        "lint": { "scopes": {
          "button": { "selector": ".btn", "variants": { "primary": ".primary", "danger": ".danger" } },
          "card": { "selector": ".card", "parts": { "title": ".title" },
            "overrides": [{ "part": "title", "property": "font-weight", "values": ["bold"] }] } } }
        """);
    Shop.accepted(shop);
    Shop.add(
        shop,
        "<button id='red' class='btn primary'>Pay</button><button id='flat' class='btn danger'>Stop</button>",
        "#red { background: #dc2626; }\n#flat { border-radius: 0; }");

    assertThat(Shop.rows(shop.specgate().run("lint", "--json").expect(1)))
        .containsExactlyInAnyOrder(
            "button#red background-color #dc2626 high",
            "button#flat border-radius 0px high",
            "p.title font-weight 400 high");
  }

  @Test
  void saysHowToGetAContract() {
    assertThat(Shop.in(folder).specgate().run("lint").expect(2).err()).contains("lint --learn");
  }
}
