package dev.specgate.jenkins;

import com.cloudbees.plugins.credentials.CredentialsScope;
import com.cloudbees.plugins.credentials.SystemCredentialsProvider;
import hudson.model.Action;
import hudson.model.DownloadService;
import hudson.model.FreeStyleProject;
import hudson.model.Result;
import hudson.model.UpdateSite;
import hudson.util.Secret;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jenkinsci.plugins.plaincredentials.impl.StringCredentialsImpl;
import org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.job.WorkflowRun;
import org.junit.runner.Description;
import org.jvnet.hudson.test.JenkinsRule;

/** The harness's Jenkins, without its update-centre proxy, which listens on every interface. */
final class Controller extends JenkinsRule {
  static final String TOKEN = "ghs_0123456789abcdef";

  /** Starting again in the same {@code home} is a restart. */
  static Controller start(Path home) throws Throwable {
    DownloadService.neverUpdate = true;
    UpdateSite.neverUpdate = true;
    var controller = new Controller();
    controller.testDescription = Description.createTestDescription(Controller.class, "toString");
    controller.with(home::toFile);
    controller.before();
    SystemCredentialsProvider.getInstance()
        .getCredentials()
        .add(
            new StringCredentialsImpl(
                CredentialsScope.GLOBAL, "github", "", Secret.fromString(TOKEN)));
    return controller;
  }

  @Override
  protected void configureUpdateCenter() {
    jenkins.getUpdateCenter().getSites().clear();
  }

  void install(String name, Path home) {
    jenkins
        .getDescriptorByType(SpecgateInstallation.DescriptorImpl.class)
        .setInstallations(new SpecgateInstallation(name, home.toString(), List.of()));
  }

  WorkflowJob pipeline(String script) throws Exception {
    WorkflowJob job = createProject(WorkflowJob.class);
    job.setDefinition(new CpsFlowDefinition(script, true));
    return job;
  }

  WorkflowRun run(Result expected, WorkflowJob job, Action... actions) throws Exception {
    return assertBuildStatus(expected, job.scheduleBuild2(0, actions));
  }

  FreeStyleProject freestyle(Path workspace, SpecgateStep... steps) throws IOException {
    FreeStyleProject job = createFreeStyleProject();
    job.setCustomWorkspace(workspace.toString());
    for (SpecgateStep step : steps) {
      job.getBuildersList().add(new SpecgateBuilder(step));
    }
    return job;
  }
}
