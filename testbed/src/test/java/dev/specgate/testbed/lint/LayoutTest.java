package dev.specgate.testbed.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lint.Contract;
import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutTest {
  private static final String LONG =
      "The quick brown fox jumps over the lazy dog, again and again and again.";

  @TempDir Path folder;

  @Test
  void findsWhatIsLostAndLeavesWhatIsMeant() {
    Scratch page =
        Scratch.in(folder)
            .write(Contract.PATH, "{ \"tokens\": {} }")
            .page(
                """
                <!doctype html><body style="margin:0;font:16px/20px sans-serif">
                <div id="wide" style="width:900px"><p>TEXT</p></div>
                <p id="left" style="position:relative;left:-30px">TEXT</p>
                <button id="icon" style="margin-left:-20px;border:0;background:none"><svg width="24" height="24"><circle cx="12" cy="12" r="9"/></svg></button>
                <div style="margin-left:200px;overflow:hidden"><p id="under" style="position:relative;left:-30px">Export</p></div>
                <p id="gone" style="position:relative;left:-3000px">TEXT</p>
                <div id="short" style="width:100px;height:30px;overflow:hidden">TEXT</div>
                <div id="between" style="height:20px;overflow:hidden"><div>One</div><div>Two</div></div>
                <div id="narrow" style="width:100px;white-space:nowrap;overflow:hidden">TEXT</div>

                <div style="overflow-x:auto"><p style="width:2000px">TEXT TEXT TEXT</p></div>
                <div style="width:100px;height:30px;overflow-y:auto">TEXT</div>
                <div style="width:100px;white-space:nowrap;overflow:hidden;text-overflow:ellipsis">TEXT</div>
                <div style="width:100px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">TEXT</div>
                <div style="max-height:0;overflow:hidden">TEXT</div>
                <div style="display:grid;grid-template-rows:0fr"><div style="overflow:hidden;min-height:0;padding:4px 0">TEXT</div></div>
                <a role="button" style="display:block;margin-left:-12px;padding-left:12px">Menu</a>
                <div style="line-height:1;overflow:hidden">Tight gjpqy</div>
                <div style="width:100px;overflow:hidden"><div style="display:flex;transform:translateX(-50px)"><p>TEXT</p><p>TEXT</p></div></div>
                <div style="margin-left:-16px;padding-left:16px">A grid's row</div>
                <a style="position:absolute;left:-9999px">Skip</a>
                <a style="display:block;text-indent:-9999px">Logo</a>
                <span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">TEXT</span>
                <nav style="position:fixed;top:0;right:0;width:200px;transform:translateX(100%)">Drawer</nav>
                <input style="width:60px" value="TEXT">
                """
                    .replace("TEXT", LONG));

    assertThat(page.specgate().run("lint", "--json").expect(1).findings())
        .extracting(f -> f.path("key").asString() + " " + f.path("property").asString())
        .containsExactlyInAnyOrder(
            "div#wide horizontal-overflow",
            "p#left off-screen",
            "button#icon off-screen",
            "p#under clipped-text",
            "p#gone off-screen",
            "div#short clipped-text",
            "div#between clipped-text",
            "div#narrow clipped-text");
  }

  @Test
  void failOnNewExcusesALockedFlawUntilItGrows() {
    Scratch shop = Shop.in(folder);
    Shop.add(shop, "<p class='wide'>Banner</p>", ".wide { width: 900px; }");
    Shop.accepted(shop);

    assertThat(shop.specgate().run("lint").expect(1).out())
        .contains("horizontal-overflow", "app.css:9");
    assertThat(Shop.rows(shop.specgate().run("lint", "--fail-on", "new", "--json").expect(0)))
        .containsExactly("p.wide horizontal-overflow 100px low");
    shop.replace("app.css", "900px", "950px").specgate().run("lint", "--fail-on", "new").expect(1);
  }
}
