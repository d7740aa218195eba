package dev.specgate.jenkins;

import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Launcher;
import hudson.Util;
import hudson.model.Item;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.util.FormValidation;
import hudson.util.ListBoxModel;
import java.util.Set;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.AncestorInPath;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** The Pipeline step. The freestyle step holds one, so options and their form exist once. */
public final class SpecgateStep extends Step {
  private Mode mode = Mode.GATE;
  private @Nullable String githubCredentialsId;
  private @Nullable String figmaCredentialsId;
  private boolean unstableOnDrift;
  private @Nullable String installation;
  private @Nullable String directory;
  private @Nullable String shard;
  private @Nullable String reason;
  private @Nullable String fromBuild;

  @DataBoundConstructor
  public SpecgateStep() {}

  Mode mode() {
    return mode;
  }

  public String getMode() {
    return mode.word();
  }

  @DataBoundSetter
  public void setMode(String mode) {
    this.mode = Mode.of(mode);
  }

  public boolean isUnstableOnDrift() {
    return unstableOnDrift;
  }

  @DataBoundSetter
  public void setUnstableOnDrift(boolean unstableOnDrift) {
    this.unstableOnDrift = unstableOnDrift;
  }

  public @Nullable String getGithubCredentialsId() {
    return githubCredentialsId;
  }

  @DataBoundSetter
  public void setGithubCredentialsId(@Nullable String githubCredentialsId) {
    this.githubCredentialsId = Util.fixEmptyAndTrim(githubCredentialsId);
  }

  public @Nullable String getFigmaCredentialsId() {
    return figmaCredentialsId;
  }

  @DataBoundSetter
  public void setFigmaCredentialsId(@Nullable String figmaCredentialsId) {
    this.figmaCredentialsId = Util.fixEmptyAndTrim(figmaCredentialsId);
  }

  public @Nullable String getInstallation() {
    return installation;
  }

  @DataBoundSetter
  public void setInstallation(@Nullable String installation) {
    this.installation = Util.fixEmptyAndTrim(installation);
  }

  public @Nullable String getDirectory() {
    return directory;
  }

  @DataBoundSetter
  public void setDirectory(@Nullable String directory) {
    this.directory = Util.fixEmptyAndTrim(directory);
  }

  public @Nullable String getShard() {
    return shard;
  }

  @DataBoundSetter
  public void setShard(@Nullable String shard) {
    this.shard = Util.fixEmptyAndTrim(shard);
  }

  public @Nullable String getReason() {
    return reason;
  }

  @DataBoundSetter
  public void setReason(@Nullable String reason) {
    this.reason = Util.fixEmptyAndTrim(reason);
  }

  public @Nullable String getFromBuild() {
    return fromBuild;
  }

  @DataBoundSetter
  public void setFromBuild(@Nullable String fromBuild) {
    this.fromBuild = Util.fixEmptyAndTrim(fromBuild);
  }

  @Override
  public StepExecution start(StepContext context) {
    return new PipelineExecution(this, context);
  }

  /** Registers the step and backs its form. */
  @Extension
  public static final class DescriptorImpl extends StepDescriptor {
    @Override
    public String getFunctionName() {
      return "specgate";
    }

    @Override
    public String getDisplayName() {
      return "Check the UI with specgate";
    }

    @Override
    public Set<? extends Class<?>> getRequiredContext() {
      return Set.of(
          Run.class,
          FilePath.class,
          Launcher.class,
          EnvVars.class,
          TaskListener.class,
          FlowNode.class);
    }

    @POST
    public ListBoxModel doFillModeItems() {
      var items = new ListBoxModel();
      for (Mode mode : Mode.values()) {
        items.add(mode.label, mode.word());
      }
      return items;
    }

    @POST
    public ListBoxModel doFillInstallationItems(@AncestorInPath @Nullable Item item) {
      var items = new ListBoxModel();
      items.add("The agent's PATH", "");
      if (Tokens.mayChoose(item)) {
        SpecgateInstallation.configured().forEach(tool -> items.add(tool.getName()));
      }
      return items;
    }

    @POST
    public ListBoxModel doFillGithubCredentialsIdItems(
        @AncestorInPath @Nullable Item item, @QueryParameter String githubCredentialsId) {
      return Tokens.choices(item, githubCredentialsId);
    }

    @POST
    public ListBoxModel doFillFigmaCredentialsIdItems(
        @AncestorInPath @Nullable Item item, @QueryParameter String figmaCredentialsId) {
      return Tokens.choices(item, figmaCredentialsId);
    }

    @POST
    public FormValidation doCheckShard(@QueryParameter String value, @QueryParameter String mode) {
      if (value.isBlank()) {
        return FormValidation.ok();
      }
      if (Mode.of(mode) != Mode.GATE) {
        return FormValidation.error("Only a gate runs in shards.");
      }
      return value.contains("$") || value.trim().matches("[1-9]\\d*/[1-9]\\d*")
          ? FormValidation.ok()
          : FormValidation.error("Write the shard as index/count, such as 1/3.");
    }

    @POST
    public FormValidation doCheckReason(@QueryParameter String value, @QueryParameter String mode) {
      return Mode.of(mode) == Mode.ACCEPT
          ? FormValidation.validateRequired(value)
          : FormValidation.ok();
    }

    @POST
    public FormValidation doCheckFromBuild(@QueryParameter String value) {
      return value.isBlank() || value.contains("$")
          ? FormValidation.ok()
          : FormValidation.validatePositiveInteger(value.trim());
    }
  }
}
