package dev.specgate.probe.browser;

import dev.specgate.engine.Fault;
import dev.specgate.engine.port.Probe;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Calls to one target, within a deadline, and the events that it sends. */
public final class Session {
  /** The browser answered with an error, as it does when a document went away under a call. */
  public static final class Refused extends RuntimeException {
    public Refused(String message) {
      super(message);
    }
  }

  /** The deadline passed. */
  public static final class Late extends RuntimeException {}

  private final DevTools tools;
  private final String id;
  private final Map<String, Consumer<JsonNode>> listeners = new ConcurrentHashMap<>();
  private volatile long deadline;
  private volatile @Nullable RuntimeException ended;

  Session(DevTools tools, String id) {
    this.tools = tools;
    this.id = id;
    allow(Duration.ofSeconds(60));
    on("Inspector.targetCrashed", event -> end(new Probe.Crash("its tab crashed")));
  }

  /** Sets the deadline for all that follows. */
  public void allow(Duration time) {
    deadline = System.nanoTime() + time.toNanos();
  }

  /** Runs the listener on the connection's thread, so it must not wait for a reply. */
  public void on(String event, Consumer<JsonNode> listener) {
    listeners.put(event, listener);
    tools.hear(event);
  }

  /** Sends without waiting. A session's calls are handled in order. */
  public CompletableFuture<JsonNode> ask(String method, Map<String, ?> params) {
    RuntimeException why = ended;
    return why == null ? tools.send(id, method, params) : CompletableFuture.failedFuture(why);
  }

  /** Sends a call whose reply, or failure, is of no interest. */
  public void tell(String method, Map<String, ?> params) {
    CompletableFuture<JsonNode> _ = ask(method, params);
  }

  public JsonNode call(String method, Map<String, ?> params) {
    return await(ask(method, params));
  }

  public JsonNode await(CompletableFuture<JsonNode> reply) {
    try {
      return reply.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (TimeoutException e) {
      throw new Late();
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Waits for events to make the condition true. It is also tried now and then as time passes. */
  public synchronized void until(BooleanSupplier condition) {
    while (true) {
      RuntimeException why = ended;
      if (why != null) {
        throw why;
      }
      if (System.nanoTime() - deadline > 0) {
        throw new Late();
      }
      if (condition.getAsBoolean()) {
        return;
      }
      try {
        wait(50);
      } catch (InterruptedException e) {
        throw interrupted(e);
      }
    }
  }

  public synchronized void end(RuntimeException why) {
    ended = why;
    tools.end(id, why);
    notifyAll();
  }

  void receive(String event, JsonNode params) {
    Consumer<JsonNode> listener = listeners.get(event);
    if (listener != null) {
      synchronized (this) {
        listener.accept(params);
        notifyAll();
      }
    }
  }

  private static Fault interrupted(InterruptedException e) {
    Thread.currentThread().interrupt();
    return Fault.infrastructure("The run was interrupted.", e);
  }
}
