package dev.specgate.probe.app;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.App;
import dev.specgate.engine.port.Apps;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;

/** Starts each static server and each command on first use, and stops them all when closed. */
public final class AppServers implements Apps {
  /** Set to {@code off} when something else runs the commands. Their servers are still awaited. */
  public static final String START_VARIABLE = "SPECGATE_APP_START";

  private final Path root;
  private final Map<String, String> environment;
  private final Map<Path, StaticServer> folders = new HashMap<>();
  private final Map<String, AppProcess> commands = new HashMap<>();
  private final Map<String, CompletableFuture<Void>> origins = new ConcurrentHashMap<>();
  private boolean closed;

  /** {@code environment} is the process's own, without what {@code .env} adds. */
  public AppServers(Path root, Map<String, String> environment) {
    this.root = root;
    this.environment = environment;
  }

  @Override
  public URI serve(App app) {
    URI address = app.address();
    if (app.folder() != null) {
      return staticServer(app.folder()).urlOf(address);
    }
    if (app.command() != null) {
      String command = app.command();
      try {
        origins
            .computeIfAbsent(
                address.getRawAuthority(),
                origin ->
                    CompletableFuture.runAsync(
                        () -> boot(command, app), task -> new Thread(task, "app").start()))
            .join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof Fault fault ? fault : e;
      }
    }
    return address;
  }

  @Override
  public synchronized void close() {
    closed = true;
    folders.values().forEach(StaticServer::close);
    commands.values().forEach(AppProcess::close);
    folders.clear();
    commands.clear();
  }

  private void boot(String command, App app) {
    Startup startup = new Startup(app.address(), app.startLimit());
    if ("off".equals(environment.get(START_VARIABLE))) {
      startup.awaitOthers(command);
    } else if (!startup.answers()) {
      startup.await(process(command));
    }
  }

  private synchronized StaticServer staticServer(String folder) {
    requireOpen();
    return folders.computeIfAbsent(root.resolve(folder).normalize(), StaticServer::start);
  }

  private synchronized AppProcess process(String command) {
    requireOpen();
    return commands.computeIfAbsent(
        command, line -> AppProcess.start(line, root, AppEnvironment.of(environment)));
  }

  private void requireOpen() {
    if (closed) {
      throw Fault.infrastructure("The run was stopped before the app started. Run it again.");
    }
  }
}
