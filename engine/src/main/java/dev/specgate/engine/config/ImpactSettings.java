package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/** Globs that steer which screens a change selects. */
public record ImpactSettings(List<String> always, List<String> scan, List<String> ignore) {
  public static final ImpactSettings NONE = new ImpactSettings(List.of(), List.of(), List.of());

  public ImpactSettings {
    always = requireNonNullElse(always, List.of());
    scan = requireNonNullElse(scan, List.of());
    ignore = requireNonNullElse(ignore, List.of());
  }
}
