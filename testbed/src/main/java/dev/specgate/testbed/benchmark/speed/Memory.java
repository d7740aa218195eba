package dev.specgate.testbed.benchmark.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The most memory that a process and its descendants were seen to hold. Linux only. */
final class Memory {
  /**
   * In megabytes.
   *
   * @param own the resident high-water mark of the first process
   * @param all the proportional set size of all of them, which counts shared pages once
   */
  record Peak(long own, long all) {}

  private Peak peak = new Peak(0, 0);

  synchronized void sample(ProcessHandle process) {
    long all =
        Stream.concat(Stream.of(process), process.descendants())
            .mapToLong(one -> kilobytes(one, "smaps_rollup", "Pss:"))
            .sum();
    long own = kilobytes(process, "status", "VmHWM:");
    peak = new Peak(Math.max(peak.own, own / 1024), Math.max(peak.all, all / 1024));
  }

  synchronized Peak peak() {
    return peak;
  }

  private static long kilobytes(ProcessHandle process, String file, String field) {
    try {
      return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), file)).stream()
          .filter(line -> line.startsWith(field))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }
}
