package dev.specgate.engine.run;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.port.Apps;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.port.Probe;
import dev.specgate.engine.port.Progress;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.tree.Walkers;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Opens many pages at once, so that one failure never stops the others. */
public final class Visits {
  private static final int REVIEW_MILLIS = 120;

  private final Probe probe;
  private final Apps apps;
  private final Progress progress;
  private final ReadWriteLock browser = new ReentrantReadWriteLock();

  public Visits(Probe probe, Apps apps, Progress progress) {
    this.probe = probe;
    this.apps = apps;
    this.progress = progress;
  }

  public Probe probe() {
    return probe;
  }

  public Apps apps() {
    return apps;
  }

  /** Runs every check on one capture of each target. */
  public Result check(List<Target> targets, List<Check> checks) {
    return Result.of(each(targets, target -> checkOne(target, checks), ScreenResult::failed));
  }

  /** Does {@code work} on the target's page. A browser that dies meanwhile gets one more try. */
  public <T> T visit(Target target, Function<LivePage, T> work) {
    URI url = apps.serve(target.app());
    for (boolean retried = false; ; retried = true) {
      // A second try has the browser to itself, so that a page that kills it fails alone.
      Lock turn = retried ? browser.writeLock() : browser.readLock();
      turn.lock();
      try (LivePage page = probe.open(target, url)) {
        return work.apply(page);
      } catch (Probe.Crash e) {
        if (retried) {
          throw Fault.infrastructure(
              "The browser died twice on this page ("
                  + e.getMessage()
                  + "). Check that the machine has memory to spare.",
              e);
        }
      } finally {
        turn.unlock();
      }
    }
  }

  /** The results of {@code work}, or of {@code failed} where it threw, in the targets' order. */
  public <T> List<T> each(
      List<Target> targets, Function<Target, T> work, BiFunction<Target, Fault, T> failed) {
    AtomicInteger done = new AtomicInteger();
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            probe.concurrency(),
            Integer.MAX_VALUE,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Walkers::thread);
    try {
      IdentityHashMap<Target, Future<T>> futures = new IdentityHashMap<>();
      // One viewport after another, so that a tab is seldom resized.
      for (Target target :
          targets.stream().sorted(Comparator.comparing(Target::viewport)).toList()) {
        futures.put(
            target,
            pool.submit(() -> {
              try {
                return work.apply(target);
              } catch (Fault fault) {
                return failed.apply(target, fault);
              } catch (RuntimeException | OutOfMemoryError bug) {
                return failed.apply(target, Fault.unexpected(bug));
              } finally {
                progress.finished(done.incrementAndGet(), targets.size(), target.name());
              }
            }));
      }
      pool.shutdown();
      while (!pool.awaitTermination(REVIEW_MILLIS, TimeUnit.MILLISECONDS)) {
        // More pages at once pay only while there is more than a round of them left.
        if (pool.getQueue().size() > pool.getCorePoolSize()) {
          pool.setCorePoolSize(probe.concurrency());
        }
      }
      List<T> results = new ArrayList<>();
      for (Target target : targets) {
        results.add(requireNonNull(futures.get(target)).get());
      }
      return results;
    } catch (InterruptedException | ExecutionException e) {
      throw Fault.unexpected(e);
    } finally {
      pool.shutdownNow();
    }
  }

  private ScreenResult checkOne(Target target, List<Check> checks) {
    checks.forEach(check -> check.require(target));
    return visit(
        target,
        page -> {
          ScreenResult all = ScreenResult.of(target, List.of());
          for (Check check : checks) {
            try {
              all = all.and(check.on(target, page));
            } catch (Fault fault) {
              all = all.and(ScreenResult.failed(target, fault));
            }
          }
          return all;
        });
  }
}
