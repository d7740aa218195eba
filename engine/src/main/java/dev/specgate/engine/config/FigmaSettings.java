package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Figma file that holds the designs.
 *
 * @param ignore names or ids of layers that the page is not meant to have
 */
public record FigmaSettings(@Nullable String fileKey, List<String> ignore) {
  public static final FigmaSettings NONE = new FigmaSettings(null, List.of());

  public FigmaSettings {
    ignore = requireNonNullElse(ignore, List.of());
  }
}
