package dev.specgate.jenkins;

import static hudson.util.FormValidation.Kind.ERROR;
import static hudson.util.FormValidation.Kind.OK;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.User;
import hudson.security.ACL;
import java.nio.file.Path;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.structs.describable.DescribableModel;
import org.jenkinsci.plugins.workflow.cps.Snippetizer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.MockAuthorizationStrategy;

class FormTest {
  private static Controller controller;
  private final SpecgateStep.DescriptorImpl form = new SpecgateStep.DescriptorImpl();

  @BeforeAll
  static void start(@TempDir Path home) throws Throwable {
    controller = Controller.start(home);
    controller.install("pinned", home);
  }

  @AfterAll
  static void stop() throws Exception {
    controller.after();
  }

  @Test
  void savingAJobKeepsEveryOption() throws Exception {
    var step = new SpecgateStep();
    step.setMode("accept");
    step.setGithubCredentialsId("github");
    step.setFigmaCredentialsId("github");
    step.setUnstableOnDrift(true);
    step.setInstallation("pinned");
    step.setDirectory("web");
    step.setReason("$ACCEPT_REASON");
    step.setFromBuild("12");
    step.setShard("1/2");

    for (SpecgateStep saved : new SpecgateStep[] {step, new SpecgateStep()}) {
      assertThat(controller.configRoundtrip(new SpecgateBuilder(saved)).getStep())
          .usingRecursiveComparison()
          .isEqualTo(saved);
    }
  }

  @Test
  void theSnippetNamesOnlyWhatDiffersFromTheDefaults() {
    var step = new SpecgateStep();
    step.setDirectory("");
    assertThat(Snippetizer.object2Groovy(step)).isEqualTo("specgate()");

    step.setMode("audit");
    assertThat(Snippetizer.object2Groovy(step)).isEqualTo("specgate mode: 'audit'");
  }

  @Test
  void everyOptionHasHelp() throws Exception {
    assertThat(DescribableModel.of(SpecgateStep.class).getParameters())
        .hasSize(9)
        .allSatisfy(option -> assertThat(option.getHelp()).as(option.getName()).isNotBlank());
  }

  @Test
  void checksWhatIsTyped() {
    assertThat(form.doCheckShard("2/3", "gate").kind).isEqualTo(OK);
    assertThat(form.doCheckShard("$SHARD/3", "gate").kind).isEqualTo(OK);
    assertThat(form.doCheckShard("2 of 3", "gate").kind).isEqualTo(ERROR);
    assertThat(form.doCheckShard("2/3", "audit").kind).isEqualTo(ERROR);
    assertThat(form.doCheckReason("", "accept").kind).isEqualTo(ERROR);
    assertThat(form.doCheckReason("", "gate").kind).isEqualTo(OK);
    assertThat(form.doCheckFromBuild("last").kind).isEqualTo(ERROR);
  }

  @Test
  void listsCredentialsOnlyToThoseWhoConfigureTheJob() throws Exception {
    FreeStyleProject job = controller.createFreeStyleProject();
    assertThat(form.doFillGithubCredentialsIdItems(job, ""))
        .extracting(option -> option.value)
        .contains("github");

    controller.jenkins.setSecurityRealm(controller.createDummySecurityRealm());
    controller.jenkins.setAuthorizationStrategy(
        new MockAuthorizationStrategy().grant(Jenkins.READ, Item.READ).everywhere().to("reader"));
    try (var reader = ACL.as(User.getById("reader", true))) {
      assertThat(form.doFillGithubCredentialsIdItems(job, ""))
          .extracting(option -> option.value)
          .containsOnly("");
    } finally {
      controller.jenkins.disableSecurity();
    }
  }
}
