package dev.specgate.cli.agent;

import dev.specgate.cli.Designing;
import dev.specgate.cli.Wiring;
import dev.specgate.figma.FigmaSource;
import dev.specgate.figma.Library;
import dev.specgate.figma.PinnedSource;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One agent's rounds, and the designs that stay pinned through them. For one thread at a time. */
public final class Session {
  private final Wiring wiring;
  private final boolean offline;
  private final Map<Library.Renders, Library> libraries = new EnumMap<>(Library.Renders.class);
  private Task task;
  private Instant lastUsed = Instant.now();
  private @Nullable Map<String, String> environment;

  public Session(Wiring wiring) {
    this(wiring, Task.fresh(), false);
  }

  Session(Wiring wiring, Task task, boolean offline) {
    this.wiring = wiring;
    this.task = task;
    this.offline = offline;
  }

  /** Comes before each question, since the agent has edited files since the last. */
  public void resume() {
    wiring.renew();
    // An edit of .env may have changed where designs come from.
    boolean moved = environment != null && !environment.equals(wiring.environment());
    if (moved || Task.hasLapsed(lastUsed)) {
      restart();
    }
    environment = wiring.environment();
    lastUsed = Instant.now();
    libraries.values().forEach(Library::forgetFailures);
  }

  /** Goes back to round 1, and to today's design. */
  public void restart() {
    task = Task.fresh();
    libraries.clear();
  }

  Wiring wiring() {
    return wiring;
  }

  Task task() {
    return task;
  }

  Library library(Library.Renders renders) {
    return libraries.computeIfAbsent(
        renders,
        _ -> {
          FigmaSource source = new Designing(wiring).source(offline);
          return new Library(
              wiring.project().root(),
              source == null ? null : new PinnedSource(source, task.pins()),
              renders,
              Library.Freshness.PREFERRED);
        });
  }
}
