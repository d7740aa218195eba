package dev.specgate.engine.config;

import org.jspecify.annotations.Nullable;

/** The Figma file that holds the designs. */
public record FigmaSettings(@Nullable String fileKey) {
  public static final FigmaSettings NONE = new FigmaSettings(null);
}
