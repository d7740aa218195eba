package dev.specgate.figma;

import com.fasterxml.jackson.databind.JsonNode;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import org.jspecify.annotations.Nullable;

/** A frame as Figma described it at one revision. */
record SavedFrame(
    FrameId id, Revision revision, JsonNode document, Design.@Nullable Render render) {
  SavedFrame with(Design.@Nullable Render picture) {
    return new SavedFrame(id, revision, document, picture);
  }
}
