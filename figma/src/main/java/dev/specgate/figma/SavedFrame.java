package dev.specgate.figma;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A frame as Figma described it at one revision. */
record SavedFrame(
    FrameId id, Revision revision, JsonNode document, Design.@Nullable Render render) {
  SavedFrame with(Design.@Nullable Render picture) {
    return new SavedFrame(id, revision, document, picture);
  }
}
