package dev.specgate.testbed.accept;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Accepting in a checkout: from a result folder, and on a laptop that is not CI. */
class CheckoutAcceptTest {
  @TempDir Path temp;
  private Scratch shop;

  @BeforeEach
  void acceptTheShop() {
    shop = Shop.accepted(temp.resolve("shop"));
  }

  @Test
  void takesAFoldersCandidatesWithNoBrowser() {
    String out = temp.resolve("out").toString();
    Shop.changeBoth(shop).specgate().run("ci", "--out", out).expect(1);
    Specgate offline = shop.specgate().with("SPECGATE_BROWSER", "/nonexistent");

    offline.run("accept", "cart", "--from", out, "--reason", "More room").expect(0);
    assertThat(shop.git("status", "--short", ".specgate"))
        .contains("cart.mobile.json", "cart.mobile.png")
        .doesNotContain("checkout");
    offline.run("accept", "--from", out, "--reason", "The rest").expect(0);

    assertThat(shop.read(Shop.CART)).contains("More room");
    assertThat(shop.read(Shop.CHECKOUT)).contains("The rest");
    shop.specgate().run("guard").expect(0);
  }

  @Test
  void refusesAFolderThatDoesNotFit() {
    Path out = temp.resolve("out");
    Shop.changeBoth(shop).specgate().run("ci", "--out", out.toString()).expect(1);
    shop.replace(Project.CONFIG, "375", "390");
    Map<String, String> before = shop.digests();

    assertThat(from(out)).contains("viewport was 375x300 and is 390x300");
    assertThat(from(temp.resolve("absent"))).contains("has no result.json");
    assertThat(shop.specgate().run("accept", "--from", out.toString()).expect(2).err())
        .contains("--reason");
    out.resolve("candidates/cart.mobile.json").toFile().delete();
    assertThat(from(out)).contains("left no candidate");
    new Scratch(out)
        .replace("run.json", "\"root\": \"\"", "\"root\": \"admin\", \"head\": \"abc\"");
    assertThat(from(out)).contains("another project");
    assertThat(shop.digests()).isEqualTo(before);
  }

  @Test
  void replacesAnotherEnvironmentsLockOnlyWhenTold() {
    lockElsewhere();
    Map<String, String> before = shop.digests();

    assertThat(shop.specgate().run("accept", "--reason", "Mine").expect(2).text())
        .contains("browser chromium 0.", "--new-environment", "--local");
    assertThat(shop.digests()).isEqualTo(before);

    shop.specgate().run("accept", "--reason", "Mine", "--new-environment").expect(0);
    shop.specgate().run("guard").expect(0);
  }

  @Test
  void aNeutralRunsFolderMovesTheLocksToItsEnvironment() {
    lockElsewhere();
    String out = temp.resolve("out").toString();
    shop.specgate().run("ci", "--out", out).expect(3);

    shop.specgate().run("accept", "--from", out, "--reason", "New browser").expect(0);

    shop.specgate().run("guard").expect(0);
  }

  @Test
  void aLocalBaselineServesGuardAndNeitherCiNorGit() {
    lockElsewhere();

    shop.specgate().run("accept", "checkout", "--local").expect(0);

    assertThat(shop.git("status", "--short")).isEmpty();
    assertThat(shop.specgate().run("guard", "checkout").expect(0).text())
        .contains(".specgate/local");
    Shop.changeBoth(shop);
    Run run = shop.specgate().run("guard", "--json").expect(1);
    assertThat(run.json().path("screens").findValuesAsString("outcome"))
        .containsExactly("neutral", "drift");
    shop.specgate().run("ci").expect(3);
  }

  @Test
  void acceptingForEverybodyEndsTheLocalBaseline() {
    shop.specgate().run("accept", "--local").expect(0);

    Shop.changeBoth(shop).specgate().run("accept", "--reason", "More room").expect(0);

    assertThat(shop.specgate().run("guard").expect(0).text()).doesNotContain(".specgate/local");
  }

  private String from(Path folder) {
    return shop.specgate()
        .run("accept", "--from", folder.toString(), "--reason", "Why")
        .expect(2)
        .text();
  }

  private void lockElsewhere() {
    shop.replace(Shop.CART, "\"chromium ", "\"chromium 0.")
        .replace(Shop.CHECKOUT, "\"chromium ", "\"chromium 0.");
    shop.commit("Accept in CI");
  }
}
