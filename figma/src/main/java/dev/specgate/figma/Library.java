package dev.specgate.figma;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A project's designs. A frame comes from a snapshot or the cache when either holds the file's
 * present revision, and from the source otherwise. Nothing is stored that could not be used.
 */
public final class Library implements Designs {
  /** Which frames need their render, which costs a second call. */
  public enum Renders {
    NONE,
    WHERE_NEEDED,
    ALL
  }

  /** Whether a saved copy may stand in while the source is out of reach. */
  public enum Freshness {
    REQUIRED,
    PREFERRED
  }

  private final @Nullable FigmaSource source;
  private final FrameStore snapshots;
  private final FrameStore cache;
  private final Renders renders;
  private final Freshness freshness;
  private final Map<String, Revision> revisions = new HashMap<>();
  private final Map<String, Fault> failedFiles = new HashMap<>();
  private final Map<FrameId, SavedFrame> frames = new HashMap<>();
  private final Map<FrameId, Design> designs = new HashMap<>();
  private final Map<FrameId, Fault> failures = new HashMap<>();

  /** With no {@code source}, only what is saved is used. */
  public Library(Path project, @Nullable FigmaSource source, Renders renders, Freshness freshness) {
    this.source = source;
    this.snapshots = FrameStore.snapshots(project);
    this.cache = FrameStore.cache(project);
    this.renders = renders;
    this.freshness = freshness;
  }

  @Override
  public synchronized Revision revision(String file) {
    if (!revisions.containsKey(file) && !failedFiles.containsKey(file)) {
      try {
        revisions.put(file, source().revision(file));
      } catch (Fault fault) {
        failedFiles.put(file, fault);
      }
    }
    Revision revision = revisions.get(file);
    if (revision == null) {
      throw requireNonNull(failedFiles.get(file));
    }
    return revision;
  }

  @Override
  public synchronized void prefetch(Collection<FrameId> wanted) {
    wanted.stream()
        .distinct()
        .filter(id -> !settled(id))
        .collect(Collectors.groupingBy(FrameId::file, LinkedHashMap::new, Collectors.toList()))
        .forEach((file, ids) -> {
          try {
            fetch(file, ids);
          } catch (Fault fault) {
            ids.stream()
                .filter(id -> !settled(id))
                .forEach(id -> attempt(id, () -> fallBack(id, fault)));
          }
        });
  }

  @Override
  public synchronized Design design(FrameId id) {
    prefetch(List.of(id));
    Design design = designs.get(id);
    if (design == null) {
      throw requireNonNull(failures.get(id));
    }
    return design;
  }

  /** Lets a long-lived library try again what failed. The revisions stay pinned. */
  public synchronized void forgetFailures() {
    failures.clear();
    failedFiles.clear();
  }

  /** Writes the frame's snapshot, and returns its file. */
  public synchronized Path save(FrameId id) {
    design(id);
    snapshots.write(requireNonNull(frames.get(id)));
    return snapshots.file(id, ".json");
  }

  private void fetch(String file, List<FrameId> ids) {
    Revision revision = revision(file);
    Map<FrameId, List<SavedFrame>> copies = new HashMap<>();
    Map<FrameId, SavedFrame> found = new LinkedHashMap<>();
    for (FrameId id : ids) {
      List<SavedFrame> saved =
          Stream.of(usableSnapshot(id), cache.read(id)).flatMap(Optional::stream).toList();
      copies.put(id, saved);
      saved.stream()
          .filter(copy -> copy.revision().equals(revision))
          .findFirst()
          .ifPresent(copy -> found.put(id, copy));
    }
    List<String> missing =
        ids.stream().filter(id -> !found.containsKey(id)).map(FrameId::node).toList();
    Map<String, JsonNode> documents =
        missing.isEmpty() ? Map.of() : source().nodes(file, revision, missing);

    Map<SavedFrame, Design> unrendered = new LinkedHashMap<>();
    for (FrameId id : ids) {
      attempt(
          id,
          () -> {
            SavedFrame bare =
                found.containsKey(id) ? found.get(id) : received(id, revision, documents);
            SavedFrame frame = withKnownRender(bare, copies.getOrDefault(id, List.of()));
            Design design = Normaliser.design(id, revision, frame.document());
            if (lacksRender(frame, design)) {
              unrendered.put(frame, design);
            } else {
              keep(frame, design, !found.containsKey(id));
            }
          });
    }
    if (!unrendered.isEmpty()) {
      render(file, revision, unrendered);
    }
  }

  private void render(String file, Revision revision, Map<SavedFrame, Design> waiting) {
    Map<String, byte[]> pictures;
    try {
      pictures =
          source()
              .renders(file, revision, waiting.keySet().stream().map(f -> f.id().node()).toList());
    } catch (Fault fault) {
      // The nodes are good and were dear: --skip-pixel can use them, and a retry need not pay
      // again.
      if (FigmaSource.Outage.explains(fault)) {
        waiting.keySet().forEach(cache::write);
      }
      throw fault;
    }
    waiting.forEach((frame, design) ->
        attempt(
            frame.id(),
            () -> {
              byte[] png = pictures.get(frame.id().node());
              if (png == null || !Png.isWhole(png)) {
                throw Fault.infrastructure(
                    "Figma gave "
                        + (png == null ? "no render" : "a damaged render")
                        + " of frame "
                        + frame.id()
                        + ". Check that it is visible and not empty, or pass --skip-pixel.");
              }
              keep(frame.with(() -> png), design, true);
            }));
  }

  private static SavedFrame received(
      FrameId id, Revision revision, Map<String, JsonNode> documents) {
    JsonNode document = documents.get(id.node());
    if (document == null) {
      throw Fault.infrastructure(
          "Figma file "
              + id.file()
              + " has no node "
              + id.node()
              + ". The frame was deleted or recreated, or lives in a branch. Paste its present link into \"figmaNode\".");
    }
    return new SavedFrame(id, revision, FrameStore.pruned(document), null);
  }

  /** An edit elsewhere in the file leaves this frame, and so its render, as it was. */
  private static SavedFrame withKnownRender(SavedFrame frame, List<SavedFrame> copies) {
    return copies.stream()
        .filter(copy ->
            frame.render() == null
                && copy.render() != null
                && copy.document().equals(frame.document()))
        .findFirst()
        .map(copy -> frame.with(copy.render()))
        .orElse(frame);
  }

  private void keep(SavedFrame frame, Design design, boolean isNew) {
    if (isNew) {
      cache.write(frame);
    }
    boolean behind =
        usableSnapshot(frame.id())
            .filter(copy ->
                !copy.revision().equals(frame.revision())
                    && !copy.document().equals(frame.document()))
            .isPresent();
    use(
        frame,
        design,
        behind
            ? List.of("The saved snapshot is behind Figma. Refresh it with: specgate figma pull")
            : List.of());
  }

  private void fallBack(FrameId id, Fault fault) {
    boolean offline = source == null;
    if (freshness == Freshness.REQUIRED || !(offline || FigmaSource.Outage.explains(fault))) {
      throw fault;
    }
    // With no source the snapshot comes first, so that every checkout gives the same verdict.
    List<SavedFrame> copies =
        Stream.of(snapshots.read(id), cache.read(id))
            .flatMap(Optional::stream)
            .sorted(
                (a, b) -> offline ? 0 : b.revision().touched().compareTo(a.revision().touched()))
            .toList();
    if (copies.isEmpty()) {
      throw offline
          ? Fault.input(
              "Frame "
                  + id
                  + " has no snapshot, and Figma is not asked without FIGMA_TOKEN or with --offline. Set the token, or commit what \"specgate figma pull\" saves.")
          : fault;
    }
    SavedFrame frame = withKnownRender(copies.getFirst(), copies);
    Design design = Normaliser.design(id, frame.revision(), frame.document());
    if (lacksRender(frame, design)) {
      throw offline
          ? Fault.input(
              "The saved frame "
                  + id
                  + " lacks its render. Run \"specgate figma pull\" (or \"git lfs pull\"), or pass --skip-pixel.")
          : fault;
    }
    String used = "Compared with the saved design, version " + frame.revision().version() + ".";
    use(frame, design, List.of(offline ? used : fault.getMessage() + " " + used));
  }

  private void use(SavedFrame frame, Design design, List<String> notices) {
    frames.put(frame.id(), frame);
    designs.put(frame.id(), design.with(renders == Renders.NONE ? null : frame.render(), notices));
  }

  /** While the source answers, a damaged snapshot is only one that cannot save a call. */
  private Optional<SavedFrame> usableSnapshot(FrameId id) {
    try {
      return snapshots.read(id);
    } catch (Fault damaged) {
      return Optional.empty();
    }
  }

  private boolean lacksRender(SavedFrame frame, Design design) {
    return frame.render() == null
        && (renders == Renders.ALL || (renders == Renders.WHERE_NEEDED && design.needsRender()));
  }

  private boolean settled(FrameId id) {
    return designs.containsKey(id) || failures.containsKey(id);
  }

  private void attempt(FrameId id, Runnable work) {
    try {
      work.run();
    } catch (Fault fault) {
      failures.put(id, fault);
    }
  }

  private FigmaSource source() {
    if (source == null) {
      throw Fault.input(
          "FIGMA_TOKEN is not set. Put a token with file_content:read and file_metadata:read in the environment or in .env.");
    }
    return source;
  }
}
