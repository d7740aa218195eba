package dev.specgate.cli.agent;

import dev.specgate.cli.Designing;
import dev.specgate.cli.ExitCode;
import dev.specgate.cli.Wiring;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The {@code --agent} option, which answers as the {@code verify_ui} tool does. */
public final class AgentOption {
  @Option(names = "--agent", description = "Print a short answer for a coding agent.")
  boolean wanted;

  @Option(names = "--restart", description = "With --agent: go to round 1 and today's design.")
  boolean restart;

  /** Whether it was given, and is the only format that was. */
  public boolean isWanted(boolean json) {
    if (wanted && json) {
      throw Fault.input("--agent and --json are two formats. Give one of them.");
    }
    if (restart && !wanted) {
      throw Fault.input("--restart starts an agent's rounds again. Give --agent too.");
    }
    return wanted;
  }

  /** Each run is a process of its own, so the rounds and pins are kept in the cache. */
  public int run(
      Wiring wiring, Supplier<List<Target>> targets, Round.Reference reference, boolean offline) {
    Answer answer;
    try {
      // The plugin's revisions mean nothing to the REST API.
      String name = new Designing(wiring).isLive() ? "live.json" : "task.json";
      Path file = wiring.project().folder().resolve("cache/agent").resolve(name);
      Task task = restart ? Task.fresh() : Task.read(file);
      answer = new Round(new Session(wiring, task, offline), reference).on(targets.get());
      task.write(file);
    } catch (Fault fault) {
      answer = Answer.failed(fault);
    }
    wiring.out().print(answer.text());
    return ExitCode.of(answer.outcome());
  }
}
