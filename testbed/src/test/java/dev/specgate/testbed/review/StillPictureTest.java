package dev.specgate.testbed.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Scratch;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A crop's outline is drawn from measurements, so the picture must show the page that they did. */
class StillPictureTest {
  private static final List<String> SCREENS = List.of("a", "b", "c", "d", "e", "f", "g", "h");
  private static final String PAGE =
      """
      <!doctype html><style>body { margin: 0 } div { height: 400px; background: #00f }</style>
      <div id="a"></div><div id="b"></div><div id="c"></div>
      <p id="words" style="position: absolute; top: 0; width: 30%"></p>
      <script>
        words.innerHTML = "<span>word </span>".repeat(1500);
        const fold = (box) => innerWidth < 480 && (box.style.background = "#f00");
        addEventListener("resize", () => fold(a));
        matchMedia("(max-width: 480px)").onchange = () => fold(b);
        new ResizeObserver(() => fold(c)).observe(c);
      </script>
      """;

  @Test
  void aPageDoesNotReactToBeingPhotographed(@TempDir Path temp) throws IOException {
    // The page hears of the shrunken viewport only when a frame falls into that moment.
    Scratch site =
        Scratch.in(temp)
            .page(PAGE)
            .replace(
                Project.CONFIG,
                "\"page\": {}",
                "\"" + String.join("\": {}, \"", SCREENS) + "\": {}");

    site.specgate().run("accept", "--reason", "First look").expect(0);

    for (String screen : SCREENS) {
      BufferedImage picture =
          ImageIO.read(site.path(".specgate/lock/" + screen + ".desktop.png").toFile());
      assertThat(IntStream.of(200, 600, 1000).map(y -> picture.getRGB(400, y) & 0xFFFFFF))
          .containsOnly(0x0000FF);
    }
  }
}
