package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.sites.Exec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A command that is ready to be timed. */
record Launch(Path folder, List<String> command, Map<String, String> variables) {
  private static final int SAMPLE_MILLIS = 400;

  /** The peak is zero unless the run was weighed. */
  record Ended(Exec exec, Memory.Peak peak) {}

  /** Weighing costs some processor time, so only one round of several pays for it. */
  Ended run(boolean weigh) throws IOException {
    Memory memory = new Memory();
    ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();
    try {
      Exec exec =
          Exec.in(
              folder,
              command,
              variables,
              process -> {
                if (weigh) {
                  Future<?> _ =
                      sampler.scheduleAtFixedRate(
                          () -> memory.sample(process.toHandle()),
                          SAMPLE_MILLIS,
                          SAMPLE_MILLIS,
                          TimeUnit.MILLISECONDS);
                }
              });
      return new Ended(exec, memory.peak());
    } finally {
      sampler.shutdownNow();
    }
  }
}
