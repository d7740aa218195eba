package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The config file as written. {@link Project#targets()} applies its defaults.
 *
 * @param project tells this config's comment and check from those of others in the repository
 * @param pictures whether a reference picture is kept beside each lock
 */
public record Config(
    @JsonProperty("$schema") String schema,
    @Nullable String project,
    App app,
    Map<String, Viewport> viewports,
    Capture capture,
    Map<String, Screen> screens,
    FigmaSettings figma,
    ImpactSettings impact,
    ToleranceSettings tolerances,
    LintSettings lint,
    CiSettings ci,
    Boolean pictures) {

  public Config {
    schema = requireNonNullElse(schema, "1");
    if (schema.matches("\\d+") && !schema.equals("1")) {
      throw Fault.input(
          "\"$schema\" is "
              + schema
              + ", and this specgate reads 1. Upgrade specgate, or set it to 1.");
    }
    if (requireNonNullElse(screens, Map.of()).isEmpty()) {
      throw Fault.input(
          "\"screens\" is missing or empty. Add a screen with an \"app\" and \"viewports\".");
    }
    app = requireNonNullElse(app, App.NONE);
    viewports = requireNonNullElse(viewports, Map.of());
    capture = requireNonNullElse(capture, Capture.NONE);
    figma = requireNonNullElse(figma, FigmaSettings.NONE);
    impact = requireNonNullElse(impact, ImpactSettings.NONE);
    tolerances = requireNonNullElse(tolerances, ToleranceSettings.NONE);
    lint = requireNonNullElse(lint, LintSettings.NONE);
    ci = requireNonNullElse(ci, CiSettings.NONE);
    pictures = requireNonNullElse(pictures, true);
  }
}
