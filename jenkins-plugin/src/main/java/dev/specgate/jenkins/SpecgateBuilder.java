package dev.specgate.jenkins;

import hudson.EnvVars;
import hudson.Extension;
import hudson.Launcher;
import hudson.Util;
import hudson.model.AbstractBuild;
import hudson.model.AbstractProject;
import hudson.model.BuildListener;
import hudson.model.InvisibleAction;
import hudson.tasks.BuildStepDescriptor;
import hudson.tasks.Builder;
import java.io.IOException;
import java.util.Objects;
import org.kohsuke.stapler.DataBoundConstructor;

/** The freestyle build step. */
public final class SpecgateBuilder extends Builder {
  private final SpecgateStep step;

  @DataBoundConstructor
  public SpecgateBuilder(SpecgateStep step) {
    this.step = step;
  }

  public SpecgateStep getStep() {
    return step;
  }

  @Override
  public boolean perform(AbstractBuild<?, ?> run, Launcher launcher, BuildListener listener)
      throws IOException, InterruptedException {
    EnvVars env = run.getEnvironment(listener);
    env.overrideAll(run.getBuildVariables());
    var build = new Build(run, Objects.requireNonNull(run.getWorkspace()), env, launcher, listener);
    // A freestyle job has no conditions, so an empty parameter is how it leaves this step out.
    String reason = step.getReason();
    if (step.mode() == Mode.ACCEPT && reason != null && isEmptyParameter(reason, run)) {
      build.log("No reason was given, so this build accepts nothing.");
      return true;
    }
    if (run.getAction(Committed.class) != null) {
      build.log(
          "Locks were committed, so this checkout is out of date. The new commit gets a build of its own.");
      return true;
    }
    new Invocation(step, build, env::expand).perform(warning -> {});
    if (step.mode() == Mode.ACCEPT && step.getGithubCredentialsId() != null) {
      run.addAction(new Committed());
    }
    return true;
  }

  // The environment cannot tell: it drops a variable whose value is empty.
  private static boolean isEmptyParameter(String text, AbstractBuild<?, ?> run) {
    return Objects.toString(Util.replaceMacro(text, run.getBuildVariables()), "").isBlank();
  }

  private static final class Committed extends InvisibleAction {}

  /** Offers the step to every kind of freestyle job. */
  @Extension
  public static final class DescriptorImpl extends BuildStepDescriptor<Builder> {
    @Override
    public String getDisplayName() {
      return "Check the UI with specgate";
    }

    @Override
    @SuppressWarnings("rawtypes")
    public boolean isApplicable(Class<? extends AbstractProject> jobType) {
      return true;
    }
  }
}
