package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a lock's fingerprint and picture do to a repository, and what holds when they are harmed.
 */
class StoredPaintTest {
  private static final String LOCK = ".specgate/lock/page.desktop.json";
  private static final String PICTURE = ".specgate/lock/page.desktop.png";

  private Scratch site;

  @BeforeEach
  void accept(@TempDir Path folder) {
    site =
        Scratch.in(folder)
            .page(
                "<!doctype html><p>Choose</p><section style='padding-top:1px;position:relative;top:0px'>"
                    + "<p style='border:1px solid;border-radius:5px;height:20.3px'>Row</p>"
                        .repeat(60)
                    + "<select size=2><option style='background:white'>One</select></section>");
    accept();
    site.commit("Accept");
  }

  @Test
  void anLfsPointerInThePicturesPlaceHidesNothing() {
    site.write(PICTURE, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
    site.specgate().run("guard").expect(0);

    site.replace("index.html", "background:white", "background:navy");
    assertThat(site.specgate().run("guard", "--json").expect(1).findings())
        .extracting(finding -> finding.path("property").asString())
        .containsExactly("paint");
  }

  @Test
  void aChangeThatOnlyPixelsShowCanBeAcceptedFromTheResultFolder() {
    site.replace("index.html", "background:white", "background:navy");
    site.specgate().run("guard").expect(1);

    site.specgate().run("accept", "--from", ".specgate/out", "--reason", "Navy").expect(0);
    site.specgate().run("guard").expect(0);
  }

  @Test
  void aMoveByPartOfAPixelChangesThreeLinesOfTheLock() {
    site.replace("index.html", "top:0px", "top:10.5px");
    accept();

    // The root, the section and the fingerprint.
    assertThat(site.git("diff", "--numstat", LOCK)).startsWith("3\t3\t");
  }

  @Test
  void aNewLockWithTheSamePixelsLeavesThePictureAlone() {
    site.replace("index.html", "<p>Choose", "<script>oops()</script><p>Choose");
    accept();

    assertThat(site.git("status", "--porcelain", ".specgate/lock")).isEqualTo("M " + LOCK);
  }

  @Test
  void aFingerprintOfOtherElementsIsAnErrorThatAcceptMends() {
    site.replace(LOCK, "\"regions\":\"", "\"regions\":\"ffffff,")
        .replace("index.html", "Choose", "Pick");

    assertThat(site.specgate().run("guard").expect(2).text())
        .contains("does not belong to its elements");
    accept();
    site.specgate().run("guard").expect(0);
  }

  private void accept() {
    site.specgate().run("accept", "--reason", "Look").expect(0);
  }
}
