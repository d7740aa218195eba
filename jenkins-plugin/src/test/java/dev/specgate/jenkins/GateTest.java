package dev.specgate.jenkins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jvnet.hudson.test.JenkinsRule.getLog;

import hudson.model.FreeStyleProject;
import hudson.model.ParametersAction;
import hudson.model.ParametersDefinitionProperty;
import hudson.model.Result;
import hudson.model.Run;
import hudson.model.StringParameterDefinition;
import hudson.model.StringParameterValue;
import hudson.slaves.EnvironmentVariablesNodeProperty;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graphanalysis.DepthFirstScanner;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.job.WorkflowRun;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real program and browser, on an agent in a process of its own. */
class GateTest {
  private static final String LOCK = ".specgate/lock/checkout.mobile.json";
  private static final String STEP =
      "specgate(installation: 'real', githubCredentialsId: 'github'%s)";

  private static Controller controller;
  private static Shop shop;
  private GitHubMock github;

  @BeforeAll
  static void start(@TempDir Path home, @TempDir Path work) throws Throwable {
    controller = Controller.start(home);
    controller.install("real", Shop.SPECGATE_HOME);
    controller.jenkins.setNumExecutors(0);
    controller.createOnlineSlave();
    shop = Shop.accepted(work.resolve("the shop"));
  }

  @AfterAll
  static void stop() throws Exception {
    controller.after();
  }

  @AfterEach
  void close() {
    github.close();
  }

  @ParameterizedTest
  @CsvSource({
    "clean,    SUCCESS, success, 0, 2 screens clean",
    "drift,    FAILURE, failure, 1, 1 change on 2 of 2 screens",
    "mismatch, SUCCESS, neutral, 1, locked in another environment",
    "new,      FAILURE, failure, 1, A new screen",
    "broken,   FAILURE, failure, 1, The tooling is at fault"
  })
  void bothKindsOfJobGiveTheVerdictToTheBuildAndTheHead(
      String change, String result, String conclusion, int comments, String words)
      throws Exception {
    shop.topic();
    switch (change) {
      case "drift" -> shop.drift();
      case "new" -> Files.delete(shop.root().resolve(LOCK));
      case "broken" ->
          shop.replace(
              Shop.CONFIG,
              "\"static\": \"site\"",
              "\"command\": \"exit 9\", \"url\": \"" + unusedUrl() + "\"");
      default -> {}
    }
    // A pull request that causes a mismatch fails, so this one comes from the target branch.
    propose(
        change.equals("mismatch")
            ? () -> shop.replace(LOCK, "chromium \\d+", "chromium 1")
            : () -> shop);

    WorkflowRun pipeline = controller.run(Result.fromString(result), pipeline(STEP.formatted("")));
    assertThat(github.conclusions()).containsExactly(conclusion);
    assertThat(github.comments()).hasSize(comments);
    assertThat(stageWarnings(pipeline)).hasSize(change.equals("mismatch") ? 1 : 0);

    SpecgateStep step = step("gate");
    step.setGithubCredentialsId("github");
    Run<?, ?> freestyle =
        controller.buildAndAssertStatus(
            Result.fromString(result), controller.freestyle(shop.root(), step));
    assertThat(github.conclusions()).containsExactly(conclusion, conclusion);

    for (Run<?, ?> run : List.of(pipeline, freestyle)) {
      assertThat(getLog(run)).contains(words).doesNotContain(Controller.TOKEN, "\tat ");
    }
    assertThat(shop.read(".specgate/out/junit.xml")).contains("<testcase");
  }

  @Test
  void aDeclarativePipelineGoesOnAfterDriftOnRequest() throws Exception {
    shop.topic().drift();
    propose();
    String script =
        """
        pipeline {
          agent { node { label ''; customWorkspace '%s' } }
          tools { specgate 'real' }
          stages {
            stage('UI') { steps { specgate unstableOnDrift: true } }
            stage('Read') { steps { script { echo "returned ${specgate(unstableOnDrift: true)}" } } }
          }
        }\
        """
            .formatted(shop.root());

    assertThat(getLog(controller.run(Result.UNSTABLE, controller.pipeline(script))))
        .contains("returned [outcome:drift, screens:2, failedScreens:2, newScreens:0, changes:1]");
    assertThat(github.conclusions()).isEmpty();
  }

  @Test
  void parallelShardsArePublishedOnce() throws Exception {
    shop.topic().drift();
    propose();
    String steps =
        "parallel one: { %s }, two: { %s }; %s"
            .formatted(
                STEP.formatted(", shard: '1/2'"),
                STEP.formatted(", shard: '2/2'"),
                STEP.formatted(", mode: 'publish'"));

    WorkflowRun run = controller.run(Result.FAILURE, pipeline(steps));

    assertThat(github.conclusions()).containsExactly("failure");
    assertThat(github.comments()).singleElement().asString().contains("1 change on 2 of 2 screens");
    assertThat(ReportAction.reportsOf(run)).extracting(Report::getTitle).containsExactly("UI gate");
  }

  @Test
  void aMissingShardFailsThePullRequest() throws Exception {
    shop.topic();
    propose();
    String publish = STEP.formatted(", mode: 'publish'");

    assertThat(
            getLog(
                controller.run(
                    Result.FAILURE, pipeline(STEP.formatted(", shard: '1/2'") + "; " + publish))))
        .contains("shard 2/2 is missing");
    controller.run(Result.FAILURE, pipeline(publish));
    assertThat(github.conclusions()).containsExactly("failure", "failure");
  }

  @Test
  void aParameterAcceptsWhatTheLastBuildMeasured() throws Exception {
    shop.topic().drift();
    propose();
    SpecgateStep accept = step("accept");
    accept.setReason("$ACCEPT_REASON");
    FreeStyleProject job = controller.freestyle(shop.root(), accept, step("gate"));
    job.addProperty(
        new ParametersDefinitionProperty(new StringParameterDefinition("ACCEPT_REASON", "")));

    assertThat(getLog(controller.buildAndAssertStatus(Result.FAILURE, job)))
        .contains("accepts nothing", "Build with parameters");
    var reason = new ParametersAction(new StringParameterValue("ACCEPT_REASON", "It's taller"));
    controller.assertBuildStatusSuccess(job.scheduleBuild2(0, reason));

    assertThat(shop.read(LOCK)).contains("It's taller");
  }

  @Test
  void anAuditFindsALockWithNoScreen() throws Exception {
    shop.topic();
    Files.copy(shop.root().resolve(LOCK), shop.root().resolve(LOCK.replace("checkout", "gone")));
    propose();

    WorkflowRun run =
        controller.run(Result.FAILURE, pipeline("specgate mode: 'audit', installation: 'real'"));

    assertThat(ReportAction.reportsOf(run)).extracting(Report::getTitle).containsExactly("Audit");
    assertThat(getLog(run)).contains("gone");
  }

  /** Field case 43. */
  @Test
  void anAbortEndsTheBrowserAndTheAppAndTheNextBuildWorks() throws Exception {
    Path seen = shop.root().resolveSibling("app environment");
    String app =
        "\"command\": \"env > '%s'; sleep 600\", \"url\": \"%s\"".formatted(seen, unusedUrl());
    shop.topic().replace(Shop.CONFIG, "\"static\": \"site\"", app);
    propose();
    WorkflowJob job = pipeline(STEP.formatted(""));
    WorkflowRun run = job.scheduleBuild2(0).waitForStart();
    await(Duration.ofMinutes(1), () -> running("sleep") && running("chrom"));
    List<ProcessHandle> started =
        ProcessHandle.current().descendants().filter(GateTest::isStartedBySpecgate).toList();

    run.doStop();

    await(Duration.ofSeconds(10), () -> started.stream().noneMatch(GateTest::isStartedBySpecgate));
    controller.assertBuildStatus(Result.ABORTED, controller.waitForCompletion(run));
    assertThat(Files.readString(seen)).contains("CHANGE_ID=7").doesNotContain(Controller.TOKEN);
    assertThat(github.conclusions()).doesNotContain("success");
    shop.topic();
    controller.run(Result.SUCCESS, pipeline("specgate installation: 'real'"));
  }

  private void propose() throws Exception {
    propose(() -> shop);
  }

  private void propose(Callable<Shop> onMain) throws Exception {
    github = new GitHubMock(shop.propose(onMain));
    var variables = new EnvironmentVariablesNodeProperty();
    variables.getEnvVars().putAll(github.variables());
    controller.jenkins.getGlobalNodeProperties().replace(variables);
  }

  private static WorkflowJob pipeline(String steps) throws Exception {
    return controller.pipeline("node { ws('%s') { %s } }".formatted(shop.root(), steps));
  }

  private static SpecgateStep step(String mode) {
    var step = new SpecgateStep();
    step.setMode(mode);
    step.setInstallation("real");
    return step;
  }

  private static List<WarningAction> stageWarnings(WorkflowRun run) {
    return new DepthFirstScanner()
        .allNodes(run.getExecution()).stream()
            .flatMap(node -> node.getActions(WarningAction.class).stream())
            .toList();
  }

  private static String unusedUrl() throws Exception {
    try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return "http://127.0.0.1:" + socket.getLocalPort() + "/";
    }
  }

  /** A process that has ended has no command, even before it is reaped. */
  private static boolean isStartedBySpecgate(ProcessHandle process) {
    return process
        .info()
        .commandLine()
        .filter(line -> line.matches("(?s).*(specgate\\.jar|chrom|node|sleep).*"))
        .isPresent();
  }

  private static boolean running(String program) {
    return ProcessHandle.current()
        .descendants()
        .anyMatch(process -> process.info().command().orElse("").contains(program));
  }

  private static void await(Duration limit, BooleanSupplier condition) throws InterruptedException {
    Instant deadline = Instant.now().plus(limit);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).isBefore(deadline);
      Thread.sleep(100);
    }
  }
}
