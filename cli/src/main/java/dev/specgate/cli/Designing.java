package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.audit.DesignGate;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.run.Accept;
import dev.specgate.figma.FigmaSource;
import dev.specgate.figma.Library;
import dev.specgate.figma.RestSource;
import dev.specgate.figma.bridge.BridgeSource;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Wires Figma into the commands that use it. */
public record Designing(Wiring wiring) {
  /** The targets that have a design. It is an error when none has. */
  public List<Target> designed(List<Target> targets) {
    List<Target> designed = targets.stream().filter(Verify::covers).toList();
    if (designed.isEmpty()) {
      throw Fault.input(
          "No chosen screen has a design. In "
              + Project.CONFIG
              + ", paste a frame's link into a viewport's \"figmaNode\".");
    }
    return designed;
  }

  /** Whether designs come from the plugin in Figma's desktop app. */
  public boolean isLive() {
    String value = wiring.environment().getOrDefault(BridgeSource.VARIABLE, "").strip();
    if (!value.matches("(?i)|on|off|true|false|1|0")) {
      throw Fault.input(BridgeSource.VARIABLE + " must be on or off.");
    }
    return value.matches("(?i)on|true|1");
  }

  /** Null when {@code offline}, or with neither the bridge nor a token, as on a fork. */
  public @Nullable FigmaSource source(boolean offline) {
    if (!offline && isLive()) {
      return wiring.bridge();
    }
    Map<String, String> environment = wiring.environment();
    String token = environment.getOrDefault("FIGMA_TOKEN", "");
    return offline || token.isBlank()
        ? null
        : new RestSource(
            environment.get("FIGMA_API_URL"), token, message -> Output.warn(wiring, message));
  }

  Library library(boolean offline, Library.Renders renders, Library.Freshness freshness) {
    return new Library(wiring.project().root(), source(offline), renders, freshness);
  }

  /** Fetches the targets' frames in one batch, while the browser starts. */
  Verify verify(List<Target> targets, boolean offline, boolean pixels) {
    Library library =
        library(
            offline,
            pixels ? Library.Renders.WHERE_NEEDED : Library.Renders.NONE,
            Library.Freshness.PREFERRED);
    return verify(library, targets, pixels);
  }

  /** Unless {@code offline}, the design that a lock records must be today's. */
  Accept.Gate gate(List<Target> targets, boolean offline) {
    if (targets.stream().noneMatch(Verify::covers)) {
      return (target, candidate, previous, page) -> candidate;
    }
    boolean saved = source(offline) == null;
    if (saved && !offline) {
      Output.warn(
          wiring,
          "FIGMA_TOKEN is not set, so the saved design is used and its version is not checked.");
    }
    Library library =
        library(
            offline,
            Library.Renders.WHERE_NEEDED,
            saved ? Library.Freshness.PREFERRED : Library.Freshness.REQUIRED);
    return new DesignGate(verify(library, targets, true));
  }

  public Verify verify(Designs designs, List<Target> targets, boolean pixels) {
    Project project = wiring.project();
    return new Verify(
        project, new Prefetched(designs, Verify.frames(project, targets)), wiring.blame(), pixels);
  }
}
