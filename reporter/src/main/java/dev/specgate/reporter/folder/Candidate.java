package dev.specgate.reporter.folder;

import dev.specgate.engine.Fault;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.run.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lock that accepting a screen of a run would write, less its reason.
 *
 * @param stem the name of its files, without their ending
 */
@SuppressWarnings("ArrayRecordComponent")
public record Candidate(ScreenResult screen, String stem, Lock lock, byte @Nullable [] picture) {
  private static final long MAX_TOTAL_BYTES = 512L << 20;

  /** One for each screen of {@code report} that accepting would change and that left a lock. */
  public static List<Candidate> in(ResultFolder folder, Report report) {
    Map<String, byte[]> files = new HashMap<>();
    long[] total = {0};
    new FolderReader(folder.path())
        .eachCandidate((name, bytes) -> {
          total[0] += bytes.length;
          if (total[0] > MAX_TOTAL_BYTES) {
            throw Fault.input(
                "The candidate locks are larger than 512 MB. Accept from a checkout.");
          }
          files.put(name, bytes);
        });
    List<Candidate> candidates = new ArrayList<>();
    for (ScreenResult screen : report.summary().acceptable()) {
      String stem = screen.name().replace('/', '.');
      byte[] lock = files.remove(stem + ".json");
      if (lock != null) {
        candidates.add(new Candidate(screen, stem, read(lock, screen), files.get(stem + ".png")));
      }
    }
    return candidates;
  }

  /** Whether {@code other} is this lock, whatever its reason. */
  public boolean is(Lock other) {
    return Arrays.equals(bytes(other.reason()), LockFormat.write(other));
  }

  public byte[] bytes(String reason) {
    return LockFormat.write(lock.because(reason));
  }

  private static Lock read(byte[] bytes, ScreenResult screen) {
    try {
      return LockFormat.read(bytes, screen.name());
    } catch (Fault damaged) {
      throw Fault.input(
          "The candidate lock of "
              + screen.name()
              + " is damaged, or from a newer specgate. Run the job that wrote it again, with this version.");
    }
  }
}
