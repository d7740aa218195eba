package dev.specgate.cli.docker;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The image that belongs to this copy of specgate. */
final class Image {
  private Image() {}

  /** The one that the user names, else the release's, else one built from this checkout. */
  static String find(Client docker, String platform) {
    String named = docker.environment().getOrDefault("SPECGATE_IMAGE", "");
    if (!named.isBlank()) {
      return named;
    }
    try {
      Path jar = Path.of(Image.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path released = jar.resolveSibling("image");
      return Files.exists(released)
          ? Files.readString(released).strip()
          : build(docker, platform, jar.resolve("../../..").normalize());
    } catch (IOException | URISyntaxException e) {
      throw Fault.unexpected(e);
    }
  }

  private static String build(Client docker, String platform, Path checkout) {
    Path recipe = checkout.resolve("docker/Dockerfile");
    if (!Files.exists(recipe)) {
      throw Fault.input(
          "This copy of specgate names no image. Set SPECGATE_IMAGE to the one that your CI runs.");
    }
    docker.err().println("Building the image from " + checkout + "; the first time takes minutes.");
    return docker
        .ask("build", "--quiet", "--platform", platform, "--file", "" + recipe, "" + checkout)
        .orElseThrow(() ->
            Fault.infrastructure(
                "Docker could not build the image; see its message above. Or set SPECGATE_IMAGE to a published one."));
  }
}
