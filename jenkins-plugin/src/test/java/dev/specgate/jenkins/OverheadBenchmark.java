package dev.specgate.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LongSummaryStatistics;
import java.util.regex.Pattern;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;

/** What the step adds to the command's own time. Runs only when named with {@code -Dtest}. */
class OverheadBenchmark {
  private static final int BUILDS = 10;
  private static final String TIMED_LAUNCHER =
      """
      #!/bin/sh
      start=$(date +%%s%%3N)
      '%s/bin/specgate' "$@"
      exit=$?
      echo "command took $(($(date +%%s%%3N) - start))"
      exit $exit
      """;
  private static final String TIMED_STEP =
      """
      node { ws('%s') {
        def start = System.currentTimeMillis()
        specgate installation: 'timed', unstableOnDrift: true
        echo "step took ${System.currentTimeMillis() - start}"
      } }\
      """;

  @Test
  void driftOnASeparateAgent(@TempDir Path home, @TempDir Path work) throws Throwable {
    Shop shop = Shop.accepted(work.resolve("shop")).drift();
    Path launcher =
        Files.writeString(work.resolve("specgate"), TIMED_LAUNCHER.formatted(Shop.SPECGATE_HOME));
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    Controller controller = Controller.start(home);
    try {
      controller.install("timed", work);
      controller.jenkins.setNumExecutors(0);
      controller.createOnlineSlave();
      WorkflowJob job = controller.pipeline(TIMED_STEP.formatted(shop.root()));

      long first = added(controller, job);
      var later = new LongSummaryStatistics();
      while (later.getCount() < BUILDS) {
        later.accept(added(controller, job));
      }

      System.out.printf(
          "The step adds %d ms to an agent's first build, then %.0f ms on average and %d ms at most.%n",
          first, later.getAverage(), later.getMax());
    } finally {
      controller.after();
    }
  }

  private static long added(Controller controller, WorkflowJob job) throws Exception {
    String log = JenkinsRule.getLog(controller.run(Result.UNSTABLE, job));
    return millis("step", log) - millis("command", log);
  }

  private static long millis(String what, String log) {
    return Pattern.compile(what + " took (\\d+)")
        .matcher(log)
        .results()
        .mapToLong(found -> Long.parseLong(found.group(1)))
        .findFirst()
        .orElseThrow();
  }
}
