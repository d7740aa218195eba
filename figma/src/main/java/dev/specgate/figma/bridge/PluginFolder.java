package dev.specgate.figma.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.store.JsonFile;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One person's copy of the plugin. It holds their pairing token, so it lies in no project. */
public record PluginFolder(Path path) {
  private static final String PAIRING = "pairing.json";

  public static PluginFolder of(Map<String, String> environment) {
    String home = environment.getOrDefault("XDG_CONFIG_HOME", "");
    Path settings =
        home.isBlank() ? Path.of(System.getProperty("user.home"), ".config") : Path.of(home);
    return new PluginFolder(settings.resolve("specgate/figma-plugin"));
  }

  /** Writes this version's plugin, keeping the token, and returns the manifest to import. */
  public Path install(@Nullable Integer port) {
    Pairing old = Files.exists(path.resolve(PAIRING)) ? pairing() : Pairing.fresh();
    Pairing pairing = port == null ? old : new Pairing(old.token(), port);
    createPrivately();
    Map<String, Object> settings =
        Map.of(
            "token",
            pairing.token(),
            "ports",
            pairing.ports(),
            "protocol",
            Pairing.PROTOCOL,
            "maxBytes",
            Pairing.MAX_MESSAGE_BYTES);
    // Figma refuses IP addresses here.
    List<String> addresses =
        pairing.ports().stream()
            .flatMap(each -> Stream.of("http://localhost:" + each, "ws://localhost:" + each))
            .toList();
    AtomicFile.write(path.resolve(PAIRING), JsonFile.text(pairing));
    AtomicFile.write(path.resolve("code.js"), resource("code.js"));
    AtomicFile.write(
        path.resolve("ui.html"),
        resource("ui.html")
            .replace("{{settings}}", json(settings))
            .replace("{{script}}", resource("ui.js")));
    Path manifest = path.resolve("manifest.json");
    AtomicFile.write(manifest, resource("manifest.json").replace("[\"ports\"]", json(addresses)));
    return manifest;
  }

  Pairing pairing() {
    if (!Files.exists(path.resolve(PAIRING))) {
      throw Fault.input(
          BridgeSource.VARIABLE
              + " is on, but the Figma plugin is not set up. Run: specgate figma bridge");
    }
    return UserJson.read(path.resolve(PAIRING), Pairing.class);
  }

  /** Windows has no such permissions, and keeps a home folder private by itself. */
  private void createPrivately() {
    try {
      Files.createDirectories(path);
      PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
      if (view != null) {
        view.setPermissions(PosixFilePermissions.fromString("rwx------"));
      }
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Cannot create " + path + " (" + e + "). Point XDG_CONFIG_HOME at a writable folder.", e);
    }
  }

  private static String json(Object value) {
    return Jackson.MAPPER.valueToTree(value).toString();
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(PluginFolder.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
