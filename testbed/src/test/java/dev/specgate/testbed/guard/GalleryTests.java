package dev.specgate.testbed.guard;

import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Running;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a gallery of its own. */
abstract class GalleryTests {
  Gallery gallery;

  @BeforeEach
  void openGallery(@TempDir Path folder) {
    gallery = new Gallery(folder);
  }

  @AfterEach
  void closeGallery() {
    gallery.close();
  }

  Exhibit page(String name, String body) {
    return gallery.add(name, body);
  }

  /** A box with a few words for each rule, out of each other's way. */
  static String specimens(String... rules) {
    StringBuilder body =
        new StringBuilder("<style>p{position:absolute;margin:0;width:150px;height:60px}</style>");
    for (int i = 0; i < rules.length; i++) {
      body.append(
          "\n<style>#s%d{left:%dpx;top:%dpx;%s}</style><p id=s%1$d>Some gypsum %1$d</p>"
              .formatted(i, 10 + i % 4 * 190, 10 + i / 4 * 110, rules[i]));
    }
    return body.toString();
  }

  static int freePort() {
    return Io.get(() -> {
      try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      }
    });
  }

  /** A font file whose glyphs are unlike those of the default font. */
  static byte[] font() {
    Run match =
        Running.start(List.of("fc-match", "-f", "%{file}", "monospace"), Path.of("."), Map.of())
            .await();
    return Io.get(() -> Files.readAllBytes(Path.of(match.expect(0).out())));
  }
}
