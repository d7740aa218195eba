package dev.specgate.cli;

import dev.specgate.engine.blame.Blame;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.Apps;
import dev.specgate.engine.port.Evidence;
import dev.specgate.engine.port.History;
import dev.specgate.engine.run.Guard;
import dev.specgate.engine.run.Visits;
import dev.specgate.figma.bridge.BridgeSource;
import dev.specgate.figma.bridge.PluginFolder;
import dev.specgate.probe.app.AppServers;
import dev.specgate.probe.browser.Launcher;
import dev.specgate.probe.page.Chromium;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run's surroundings, and the parts made from them, each on first use. */
public final class Wiring implements AutoCloseable {
  private final Path folder;
  private final Map<String, String> processEnvironment;
  private final PrintStream out;
  private final PrintStream err;
  private volatile GitWiring git = openGit();
  private boolean closed;
  private boolean beginning;
  private @Nullable Project project;
  private @Nullable Chromium probe;
  private @Nullable Apps apps;
  private @Nullable BridgeSource bridge;
  private @Nullable Map<String, String> environment;

  public Wiring(Path folder, Map<String, String> environment, PrintStream out, PrintStream err) {
    this.folder = folder;
    this.processEnvironment = environment;
    this.out = out;
    this.err = err;
  }

  /** The working directory. */
  public Path folder() {
    return folder;
  }

  public PrintStream out() {
    return out;
  }

  PrintStream err() {
    return err;
  }

  public synchronized Project project() {
    if (project == null) {
      project = Project.find(folder);
    }
    return project;
  }

  /** Lets the browser and the app run for a project to be, in the working directory. */
  synchronized void beginProject() {
    beginning = true;
  }

  private synchronized Path root() {
    return beginning ? folder : Project.rootAbove(folder).orElseGet(() -> project().root());
  }

  /** The process's variables, with those of {@code .env} in the gaps. */
  public synchronized Map<String, String> environment() {
    if (environment == null) {
      environment =
          DotEnv.under(
              processEnvironment, List.of(folder, Project.rootAbove(folder).orElse(folder)));
    }
    return environment;
  }

  /** The change under test, for blame. */
  History history() {
    return git;
  }

  Optional<Checkout> checkout() {
    return git.checkout();
  }

  /** What changed since {@code base}. A host's base becomes that of {@link #history()} too. */
  Change change(Base base) {
    return git.change(base);
  }

  /** The browser, which starts when it is first needed. */
  synchronized Chromium probe() {
    if (probe == null) {
      probe = new Chromium(new Launcher(environment(), text -> Output.warn(this, text)), root());
    }
    return probe;
  }

  /** Starts the browser at once, so that it comes up while the app does. */
  public synchronized Visits visits() {
    probe().start();
    return new Visits(probe(), apps(), Output.progress(this));
  }

  synchronized Apps apps() {
    if (apps == null) {
      apps = new AppServers(root(), processEnvironment);
    }
    return apps;
  }

  Blame blame() {
    return new Blame(this::history);
  }

  Guard guard(Evidence evidence) {
    return guard(LockStore.of(project()), evidence);
  }

  public Guard guard(LockStore locks, Evidence evidence) {
    return new Guard(
        locks, probe(), project().config().tolerances().driftProfile(), blame(), evidence);
  }

  synchronized BridgeSource bridge() {
    if (bridge == null) {
      bridge = new BridgeSource(PluginFolder.of(environment()));
    }
    return bridge;
  }

  /** Forgets what was read from disk, for a process that outlives edits. The browser stays warm. */
  public synchronized void renew() {
    project = null;
    environment = null;
    git.close();
    git = openGit();
    if (probe != null) {
      probe.renew();
    }
  }

  /** They start again when they are next needed. */
  public synchronized void stopApps() {
    if (apps != null && !closed) {
      apps.close();
      apps = null;
    }
  }

  /** It starts again when it is next needed, even if it had failed to. */
  public synchronized void stopBrowser() {
    if (probe != null && !closed) {
      probe.close();
      probe = null;
    }
  }

  private GitWiring openGit() {
    return new GitWiring(() -> Project.rootAbove(folder()).orElse(folder()));
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (bridge != null) {
      bridge.close();
    }
    if (probe != null) {
      probe.close();
    }
    if (apps != null) {
      apps.close();
    }
    git.close();
  }
}
