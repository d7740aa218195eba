package dev.specgate.testbed.benchmark.speed;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.sites.Exec;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A visual checker, as its users run it. */
interface Tool {
  String name();

  /** Writes the tool's config, and gives the command that compares these shots with its record. */
  Launch check(List<Shot> shots) throws IOException;

  /** Records the shots as they are now. */
  void baseline(List<Shot> shots) throws IOException;

  /** For each shot that a finished check compared, by name, whether it failed. */
  Map<String, Boolean> verdicts(Exec check) throws IOException;

  default Timing time(List<Shot> shots, boolean weigh) throws IOException {
    return time(check(shots), shots, weigh);
  }

  /** Times one check, which must compare as many shots as it is meant to. */
  default Timing time(Launch check, List<Shot> shots, boolean weigh) throws IOException {
    Launch.Ended ended = check.run(weigh);
    Map<String, Boolean> verdicts = verdicts(ended.exec());
    if (verdicts.size() != shots.size()) {
      throw Fault.infrastructure(
          name()
              + " compared "
              + verdicts.size()
              + " of "
              + shots.size()
              + " shots:\n"
              + ended.exec().out()
              + ended.exec().err());
    }
    Set<String> failed =
        verdicts.keySet().stream().filter(verdicts::get).collect(Collectors.toSet());
    return new Timing(ended.exec().seconds(), ended.peak(), failed);
  }
}
