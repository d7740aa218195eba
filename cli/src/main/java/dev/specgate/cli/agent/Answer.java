package dev.specgate.cli.agent;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.agent.AgentText;

/** Text for an agent, with the verdict that it tells. */
public record Answer(Outcome outcome, String text) {
  public static Answer failed(Fault fault) {
    return new Answer(Outcome.ERROR, AgentText.failure(ScreenResult.Problem.of(fault)));
  }
}
