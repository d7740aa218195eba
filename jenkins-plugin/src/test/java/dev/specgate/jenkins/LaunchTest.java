package dev.specgate.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.plugins.credentials.CredentialsScope;
import com.cloudbees.plugins.credentials.SystemCredentialsProvider;
import com.cloudbees.plugins.credentials.impl.UsernamePasswordCredentialsImpl;
import hudson.model.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;

/** Shell scripts play the installations that are missing, broken or too talkative. */
class LaunchTest {
  private static final String WRITE_OVERVIEW =
      "for out; do :; done; mkdir -p \"$out\"; cat > \"$out/overview.json\" <<END\n%s\nEND\n";
  private static final String CLEAN =
      WRITE_OVERVIEW.formatted(
          """
          {"schema": 1, "outcome": "clean", "headline": "1 screen clean", "counts": {},
           "problems": [], "causes": [], "notes": []}\
          """);

  private static Controller controller;
  @TempDir Path tool;

  @BeforeAll
  static void start(@TempDir Path home) throws Throwable {
    controller = Controller.start(home);
  }

  @AfterAll
  static void stop() throws Exception {
    controller.after();
  }

  @Test
  void saysHowToInstallWhenItIsNotOnThePath() throws Exception {
    Files.createSymbolicLink(tool.resolve("sh"), Path.of("/bin/sh"));

    assertThat(log(Result.FAILURE, "withEnv(['PATH=" + tool + "']) { specgate() }"))
        .contains("is not on this agent's PATH");
  }

  @Test
  void namesAnInstallationThatIsUnknownOrEmpty() throws Exception {
    controller.install("empty", tool);

    assertThat(log(Result.FAILURE, "specgate installation: 'other'"))
        .contains("No specgate installation is named 'other'");
    assertThat(log(Result.FAILURE, "specgate installation: 'empty'"))
        .contains("has no specgate launcher in " + tool);
  }

  @Test
  void refusesAnotherResultFormat() throws Exception {
    script(WRITE_OVERVIEW.formatted("{\"schema\": 2, \"outcome\": {}}"));

    assertThat(log(Result.FAILURE, "specgate()"))
        .contains("format 2, and the plugin reads format 1");
  }

  @Test
  void refusesADamagedResult() throws Exception {
    script(WRITE_OVERVIEW.formatted("{\"schema\": 1, \"outcome\": \"clean\"}"));

    assertThat(log(Result.FAILURE, "specgate()")).contains("is damaged");
  }

  @Test
  void takesNoEarlierResultForThisRuns() throws Exception {
    script("[ -e ran ] && exit 0; touch ran; " + CLEAN);

    assertThat(log(Result.FAILURE, "specgate(); echo 'first passed'; specgate()"))
        .contains("first passed", "exit code 0 and left no result");
  }

  @Test
  void failsWhenTheProgramDiesAfterACleanResult() throws Exception {
    script(CLEAN + "exit 137");

    assertThat(log(Result.FAILURE, "specgate()")).contains("exit code 137");
  }

  @Test
  void masksBothKindsOfCredentials() throws Exception {
    SystemCredentialsProvider.getInstance()
        .getCredentials()
        .add(
            new UsernamePasswordCredentialsImpl(
                CredentialsScope.GLOBAL, "app", "", "1234", "installation-token"));
    script("echo \"github=$GITHUB_TOKEN\"; " + CLEAN + "printf \"figma=$FIGMA_TOKEN\" >&2");

    assertThat(
            log(
                Result.SUCCESS,
                "specgate githubCredentialsId: 'app', figmaCredentialsId: 'github'"))
        .contains("github=****", "figma=****")
        .doesNotContain("installation-token", Controller.TOKEN);
  }

  @Test
  void asksForACommitOfWhatTheGateMeasured() throws Exception {
    script("[ $1 = accept ] && { ls \"$3\"; echo \"$4 $5 $GITHUB_TOKEN\"; exit; }; " + CLEAN);
    String accept = "specgate mode: 'accept', reason: 'New', githubCredentialsId: 'github'";

    assertThat(log(Result.SUCCESS, "withEnv(['CHANGE_ID=7']) { specgate(); " + accept + " }"))
        .contains("overview.json", "--reason=New --commit ****");
  }

  @Test
  void namesCredentialsThatAreMissing() throws Exception {
    assertThat(log(Result.FAILURE, "specgate githubCredentialsId: 'typo'"))
        .contains("whose ID is 'typo'");
  }

  @Test
  void keepsATitleAndAReasonAsText() throws Exception {
    script("echo \"title=$CHANGE_TITLE\"; printf '<%s>' \"$@\"; [ $1 = accept ] && exit; " + CLEAN);
    String steps =
        """
        withEnv(['CHANGE_TITLE=Use ${GITHUB_TOKEN}']) { specgate githubCredentialsId: 'github' }
        specgate mode: 'accept', reason: '''It's "$5" `more`; ok'''
        """;

    assertThat(log(Result.SUCCESS, steps))
        .contains("title=Use ${GITHUB_TOKEN}", "<--reason=It's \"$5\" `more`; ok>");
  }

  @Test
  void givesAForksCodeNoToken() throws Exception {
    script("echo \"$1 has [$GITHUB_TOKEN]\"; " + CLEAN);

    assertThat(
            log(
                Result.SUCCESS,
                "withEnv(['CHANGE_FORK=someone']) { specgate githubCredentialsId: 'github' }"))
        .contains("ci has []", "publish has [****]");
  }

  @Test
  void refusesOptionsThatCannotWork() throws Exception {
    assertThat(log(Result.FAILURE, "specgate mode: 'guard'"))
        .contains("Use one of: gate, audit, publish, accept");
    assertThat(log(Result.FAILURE, "specgate mode: 'accept'")).contains("needs a reason");
    assertThat(log(Result.FAILURE, "specgate mode: 'accept', reason: 'New', fromBuild: '9'"))
        .contains("no build 9");
    assertThat(
            log(
                Result.FAILURE,
                "specgate mode: 'accept', reason: 'New', githubCredentialsId: 'github'"))
        .contains("no branch to commit to");
    assertThat(log(Result.FAILURE, "specgate directory: 'web'")).contains("There is no folder");
  }

  private void script(String body) throws Exception {
    Path file = Files.writeString(tool.resolve("specgate"), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private String log(Result expected, String steps) throws Exception {
    String script =
        "node { writeFile file: 'README', text: ''; withEnv(['PATH+TOOL=%s']) { %s } }"
            .formatted(tool, steps);
    return JenkinsRule.getLog(controller.run(expected, controller.pipeline(script)));
  }
}
