package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;

/**
 * One page of the app.
 *
 * @param sources globs of the files that make the page, relative to the project
 * @param steps run before every capture of the screen, ahead of a state's own
 */
public record Screen(
    App app,
    List<String> sources,
    Map<String, Viewport> viewports,
    Capture capture,
    List<Step> steps,
    Map<String, State> states) {

  /** A further capture of the screen, with a lock of its own. */
  public record State(List<Step> steps, Capture capture) {
    public State {
      steps = requireNonNullElse(steps, List.of());
      capture = requireNonNullElse(capture, Capture.NONE);
    }
  }

  public Screen {
    app = requireNonNullElse(app, App.NONE);
    sources = requireNonNullElse(sources, List.of());
    viewports = requireNonNullElse(viewports, Map.of());
    capture = requireNonNullElse(capture, Capture.NONE);
    steps = requireNonNullElse(steps, List.of());
    states = requireNonNullElse(states, Map.of());
  }
}
