package dev.specgate.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Prints a script that completes commands and options in bash and zsh.",
    footer = {"", "Add to ~/.bashrc or ~/.zshrc:", "  eval \"$(specgate completion)\""})
final class CompletionCommand implements Runnable {
  private final Wiring wiring;

  CompletionCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public void run() {
    wiring.out().print(AutoComplete.bash("specgate", Main.commandLine(wiring, name -> true)));
  }
}
