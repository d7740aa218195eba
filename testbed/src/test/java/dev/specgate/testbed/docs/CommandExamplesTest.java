package dev.specgate.testbed.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.specgate.cli.Main;
import dev.specgate.cli.Wiring;
import dev.specgate.engine.config.Project;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;

class CommandExamplesTest {
  /** Whatever needs no service, no running app, no Docker and no id from an earlier answer. */
  private static final Pattern SELF_CONTAINED =
      Pattern.compile(
          "(accept|guard|verify|lint|map|impact|doctor|ci|publish|report|approvals|completion|--)"
              + "(?!.*(--(docker|from|commit|comment|url)|revoke)).*");

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dev.specgate.testbed.docs.Invocation#all")
  void parses(Invocation example) {
    PrintStream silent = new PrintStream(OutputStream.nullOutputStream());
    try (Wiring wiring = new Wiring(folder, Map.of(), silent, silent)) {
      String[] arguments = example.arguments().toArray(String[]::new);
      Throwable refusal =
          catchThrowable(() -> Main.commandLine(wiring, name -> true).parseArgs(arguments));
      if (!(example.mention() && refusal instanceof MissingParameterException)
          && !isAboutAPlaceholder(refusal)) {
        assertThat(refusal).as(example.toString()).isNull();
      }
    }
  }

  @Test
  void runsOnTheCheckoutWithoutAnError() {
    Scratch project = Checkout.in(folder);
    project.specgate().run("accept", "--reason", "As designed").expect(0);
    project.git("update-ref", "refs/remotes/origin/main", project.commit("Accept the checkout"));
    project.specgate().run("ci", "--out", "artifact").expect(0);
    List<List<String>> examples =
        Invocation.all()
            .filter(example -> !example.isSynopsis())
            .filter(example -> SELF_CONTAINED.matcher(example.text()).matches())
            .map(Invocation::arguments)
            .distinct()
            .toList();

    assertThat(examples).contains(List.of("guard"), List.of("report"));
    for (List<String> arguments : examples) {
      project.git("checkout", "--", Project.FOLDER);
      if (arguments.getFirst().equals("report")) {
        project.specgate().run("ci");
      }
      Run run = project.specgate().run(arguments.toArray(String[]::new));
      assertThat(run.exit()).as("specgate %s:%n%s", arguments, run.text()).isIn(0, 1);
    }
  }

  private static boolean isAboutAPlaceholder(Throwable refusal) {
    return refusal instanceof ParameterException wrong
        && wrong.getArgSpec() != null
        && String.valueOf(wrong.getValue()).matches("[A-Z]+");
  }
}
