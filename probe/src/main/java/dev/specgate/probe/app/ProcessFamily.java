package dev.specgate.probe.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * A process that we started and all that it started in turn. A child whose parent has ended is no
 * longer a descendant, so the family also remembers its members and, on Linux, knows them by a
 * variable that they inherit.
 */
final class ProcessFamily {
  static final String MARK_VARIABLE = "SPECGATE_APP_ID";

  private static final Duration GRACE = Duration.ofSeconds(3);
  private static final Duration POLL = Duration.ofMillis(10);

  private final Set<ProcessHandle> members = new LinkedHashSet<>();
  private final String mark;

  ProcessFamily(ProcessHandle first, String mark) {
    this.mark = MARK_VARIABLE + "=" + mark;
    members.add(first);
  }

  synchronized List<ProcessHandle> living() {
    ProcessHandle.allProcesses()
        .filter(other -> procFile(other, "environ").contains(mark))
        .forEach(members::add);
    members.addAll(members.stream().flatMap(ProcessHandle::descendants).toList());
    members.removeIf(ProcessFamily::ended);
    return List.copyOf(members);
  }

  /** Asks every member to end, and kills those that outstay the grace period. */
  void stop() {
    signalUntilGone(ProcessHandle::destroy);
    signalUntilGone(ProcessHandle::destroyForcibly);
  }

  private void signalUntilGone(Consumer<ProcessHandle> signal) {
    Set<ProcessHandle> told = new HashSet<>();
    long deadline = System.nanoTime() + GRACE.toNanos();
    for (List<ProcessHandle> left = living();
        !left.isEmpty() && System.nanoTime() < deadline;
        left = living()) {
      left.stream().filter(told::add).forEach(signal);
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** In a container with no init process nobody reaps orphans, and Java takes them for alive. */
  private static boolean ended(ProcessHandle process) {
    return !process.isAlive() || procFile(process, "status").contains("State:\tZ");
  }

  private static String procFile(ProcessHandle process, String name) {
    try {
      return Files.readString(Path.of("/proc", String.valueOf(process.pid()), name), ISO_8859_1);
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }
}
