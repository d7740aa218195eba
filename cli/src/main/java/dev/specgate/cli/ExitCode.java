package dev.specgate.cli;

import dev.specgate.engine.result.Outcome;

/** The one place where a verdict becomes an exit code. */
public final class ExitCode {
  private ExitCode() {}

  public static int of(Outcome outcome) {
    return switch (outcome) {
      case CLEAN -> 0;
      case DRIFT -> 1;
      case ERROR -> 2;
      case NEUTRAL -> 3;
    };
  }
}
