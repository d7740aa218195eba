package dev.specgate.jenkins;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.ExtensionList;
import hudson.model.Computer;
import hudson.model.EnvironmentSpecific;
import hudson.model.Node;
import hudson.model.TaskListener;
import hudson.slaves.NodeSpecific;
import hudson.tools.ToolDescriptor;
import hudson.tools.ToolInstallation;
import hudson.tools.ToolProperty;
import java.io.IOException;
import java.util.List;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;

/** A folder that holds the specgate launcher, itself or in {@code bin}. */
public final class SpecgateInstallation extends ToolInstallation
    implements NodeSpecific<SpecgateInstallation>, EnvironmentSpecific<SpecgateInstallation> {
  private static final long serialVersionUID = 1L;

  @DataBoundConstructor
  public SpecgateInstallation(
      String name, @Nullable String home, List<? extends ToolProperty<?>> properties) {
    super(name, home, properties);
  }

  static List<SpecgateInstallation> configured() {
    return List.of(ExtensionList.lookupSingleton(DescriptorImpl.class).getInstallations());
  }

  /** Installs the named tool on the build's agent if need be, and gives its launcher's path. */
  static String launcher(String name, Build build) throws IOException, InterruptedException {
    SpecgateInstallation tool =
        configured().stream()
            .filter(candidate -> candidate.getName().equals(name))
            .findFirst()
            .orElseThrow(() ->
                new AbortException(
                    "No specgate installation is named '"
                        + name
                        + "'. Add it under Manage Jenkins > Tools."));
    Computer computer = build.workspace().toComputer();
    Node node = computer == null ? null : computer.getNode();
    if (node == null) {
      throw new AbortException("The agent went offline before specgate could start.");
    }
    String home = tool.forNode(node, build.listener()).forEnvironment(build.env()).getHome();
    for (String folder : List.of("/bin/", "/")) {
      String path = home + folder + (build.launcher().isUnix() ? "specgate" : "specgate.bat");
      var file = build.workspace().child(path);
      if (file.exists() && !file.isDirectory()) {
        return file.getRemote();
      }
    }
    throw new AbortException(
        "The installation '%s' has no specgate launcher in %s or its bin folder on this agent. Correct it under Manage Jenkins > Tools."
            .formatted(name, home));
  }

  @Override
  public SpecgateInstallation forNode(Node node, TaskListener listener)
      throws IOException, InterruptedException {
    return new SpecgateInstallation(
        getName(), translateFor(node, listener), getProperties().toList());
  }

  @Override
  public SpecgateInstallation forEnvironment(EnvVars env) {
    return new SpecgateInstallation(getName(), env.expand(getHome()), getProperties().toList());
  }

  @Override
  public void buildEnvVars(EnvVars env) {
    env.put("PATH+SPECGATE", getHome());
    env.put("PATH+SPECGATE_BIN", getHome() + "/bin");
  }

  /** Keeps the installations. */
  @Extension
  @Symbol("specgate")
  public static final class DescriptorImpl extends ToolDescriptor<SpecgateInstallation> {
    public DescriptorImpl() {
      load();
    }

    @Override
    public String getDisplayName() {
      return "specgate";
    }

    @Override
    public void setInstallations(SpecgateInstallation... installations) {
      super.setInstallations(installations);
      save();
    }
  }
}
