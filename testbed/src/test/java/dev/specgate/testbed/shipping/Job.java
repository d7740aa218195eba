package dev.specgate.testbed.shipping;

import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The Action's shell steps on a {@link Machine}, in the order of {@code action.yml}. */
final class Job {
  private final Machine machine;
  private final Path workspace;
  private final Path temp;
  private final Map<String, String> variables = new HashMap<>();

  Job(Machine machine, Path workspace) {
    this.machine = machine;
    this.workspace = workspace;
    temp = Io.get(() -> Files.createTempDirectory(machine.root(), "runner"));
    variables.putAll(
        Map.of(
            "GITHUB_ACTIONS", "true",
            "GITHUB_EVENT_NAME", "workflow_dispatch",
            "GITHUB_WORKSPACE", workspace.toString(),
            "RUNNER_TEMP", temp.toString(),
            "RUNNER_ARCH", "X64",
            "SPECGATE_COMMAND", "ci",
            "SPECGATE_DIRECTORY", "."));
    file("GITHUB_EVENT_PATH", "{}");
    file("GITHUB_OUTPUT", "");
    file("GITHUB_STEP_SUMMARY", "");
    machine.handOver(temp);
    machine.handOver(workspace);
  }

  Job with(String variable, String value) {
    variables.put(variable, value);
    return this;
  }

  Run prepare() {
    return step("prepare");
  }

  /** What the step that runs specgate gave. */
  Run run() {
    prepare().expect(0);
    with("SPECGATE_WORK", output("work")).with("SPECGATE_IMAGE", output("image"));
    try {
      return step("run");
    } finally {
      step("clean-up").expect(0);
    }
  }

  String output(String name) {
    return Io.get(() -> Files.readAllLines(Path.of(variables.get("GITHUB_OUTPUT")))).stream()
        .filter(line -> line.startsWith(name + "="))
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .substring(name.length() + 1);
  }

  private Run step(String name) {
    return machine.run(
        workspace, variables, machine.root() + "/action/github-action/steps/" + name);
  }

  private void file(String variable, String text) {
    with(variable, Io.get(() -> Files.writeString(temp.resolve(variable), text)).toString());
  }
}
