package dev.specgate.jenkins;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.ParametersDefinitionProperty;
import hudson.model.Run;
import hudson.model.TaskListener;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Jenkins hands a running step, in a freestyle job and a Pipeline alike. */
record Build(
    Run<?, ?> run, FilePath workspace, EnvVars env, Launcher launcher, TaskListener listener) {
  /** A folder's path in the workspace, which is the same on every agent. */
  String relative(FilePath folder) {
    String top = env.get("WORKSPACE", workspace.getRemote());
    return folder
        .getRemote()
        .replaceFirst("^" + Pattern.quote(top), "")
        .replace('\\', '/')
        .replaceAll("^/|/$", "");
  }

  /** Where a user starts a build that accepts, if the job has the parameter for it. */
  Optional<String> acceptUrl() {
    var parameters = run.getParent().getProperty(ParametersDefinitionProperty.class);
    return parameters == null || parameters.getParameterDefinition("ACCEPT_REASON") == null
        ? Optional.empty()
        : Optional.ofNullable(env.get("JOB_URL")).map(job -> job + "build?delay=0sec");
  }

  void log(String message) {
    listener.getLogger().println("[specgate] " + message);
  }
}
