package dev.specgate.figma;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.store.Jackson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A folder of frames, each with its render beside it.
 *
 * @param committed snapshots belong to the repository, while a cache hides itself from git
 */
record FrameStore(Path folder, boolean committed) {
  static final ObjectMapper JSON = Jackson.MAPPER;
  private static final int FORMAT = 1;

  /** Bulky, or about prototypes and the editor: nothing that is painted. */
  private static final List<String> UNUSED =
      List.of(
          "annotations",
          "background",
          "backgroundColor",
          "complexStrokeProperties",
          "componentProperties",
          "componentPropertyDefinitions",
          "componentPropertyReferences",
          "constraints",
          "devStatus",
          "exportSettings",
          "fillGeometry",
          "interactions",
          "layoutGrids",
          "overrides",
          "pluginData",
          "scrollBehavior",
          "sharedPluginData",
          "strokeGeometry",
          "vectorNetwork");

  static FrameStore snapshots(Path project) {
    return new FrameStore(project.resolve(Project.FOLDER).resolve("design"), true);
  }

  static FrameStore cache(Path project) {
    return new FrameStore(project.resolve(Project.FOLDER).resolve("cache/figma"), false);
  }

  /** A copy of a node without what is never read. */
  static JsonNode pruned(JsonNode document) {
    JsonNode copy = document.deepCopy();
    Deque<JsonNode> pending = new ArrayDeque<>(List.of(copy));
    while (!pending.isEmpty()) {
      if (pending.pop() instanceof ObjectNode layer) {
        layer.remove(UNUSED).path("children").forEach(pending::push);
      }
    }
    return copy;
  }

  Path file(FrameId id, String extension) {
    return folder
        .resolve(id.file())
        .resolve(id.node().replace(':', '-').replace(';', '_') + extension);
  }

  /** A damaged snapshot is a {@link Fault}; a damaged cache entry is merely absent. */
  Optional<SavedFrame> read(FrameId id) {
    Path file = file(id, ".json");
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode saved = JSON.readTree(file.toFile());
      if (saved.path("format").asInt(0) != FORMAT || !saved.path("document").isObject()) {
        throw new IOException("Not a frame in format " + FORMAT);
      }
      Revision revision =
          new Revision(saved.path("version").asString(""), saved.path("touched").asString(""));
      return Optional.of(
          new SavedFrame(
              id, revision, saved.path("document"), render(id, saved.path("render").asString(""))));
    } catch (IOException | JacksonException _) {
      if (committed) {
        throw Fault.input(
            file
                + " is damaged, or from another version of specgate. Restore it from git, or replace it with: specgate figma pull");
      }
      return Optional.empty();
    }
  }

  /** The digest ties a picture to its frame, and tells it from a Git LFS pointer. */
  private Design.@Nullable Render render(FrameId id, String digest) throws IOException {
    Path file = file(id, ".png");
    if (digest.isEmpty() || !Files.exists(file)) {
      return null;
    }
    byte[] png = Files.readAllBytes(file);
    return Digest.of(png).equals(digest) ? () -> png : null;
  }

  void write(SavedFrame frame) {
    ObjectNode saved =
        JSON.createObjectNode()
            .put("format", FORMAT)
            .put("version", frame.revision().version())
            .put("touched", frame.revision().touched());
    if (!committed && !Files.exists(folder.resolve(".gitignore"))) {
      AtomicFile.write(folder.resolve(".gitignore"), "*\n");
    }
    Design.Render render = frame.render();
    if (render != null) {
      AtomicFile.write(file(frame.id(), ".png"), render.png());
      saved.put("render", Digest.of(render.png()));
    }
    saved.set("document", frame.document());
    DefaultPrettyPrinter lines =
        new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter(" ", "\n"));
    AtomicFile.write(
        file(frame.id(), ".json"),
        (committed ? JSON.writer().with(lines) : JSON.writer()).writeValueAsString(saved) + "\n");
  }
}
