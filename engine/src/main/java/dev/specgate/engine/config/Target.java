package dev.specgate.engine.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One capture: a screen at a viewport, in a named state or as it loads, with defaults applied. */
public record Target(
    String screen,
    String viewport,
    @Nullable String state,
    App app,
    Viewport view,
    Capture capture,
    List<Step> steps) {

  /** As people read it: {@code checkout/mobile}. */
  public String name() {
    return join("/");
  }

  /** The stem of its files: {@code checkout.mobile}. */
  public String stem() {
    return join(".");
  }

  /** The same capture, with these stubs before its own. */
  public Target stubbing(List<Capture.Stub> stubs) {
    return new Target(screen, viewport, state, app, view, Capture.of(stubs).over(capture), steps);
  }

  private String join(String separator) {
    return screen + separator + viewport + (state == null ? "" : separator + state);
  }
}
