package dev.specgate.reporter.jenkins;

import dev.specgate.engine.git.Checkout;
import dev.specgate.reporter.comment.Markdown;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Conclusion;
import dev.specgate.reporter.host.Host;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the variables that multibranch projects and the Git plugin set. */
public final class JenkinsHost implements Host {
  private final Variables variables;
  private final Build build;

  private JenkinsHost(Variables variables, Optional<Checkout> checkout) {
    this.variables = variables;
    this.build =
        new Build(
            trigger(variables),
            GitHubRemote.of(variables, checkout.flatMap(Checkout::originUrl)).orElse(null),
            checkout.flatMap(git -> TrueHead.of(git, variables)).orElse(null),
            variables
                .get("CHANGE_ID")
                .filter(id -> id.matches("[1-9]\\d{0,8}"))
                .map(
                    id -> new Build.PullRequest(Integer.parseInt(id), variables.has("CHANGE_FORK")))
                .orElse(null),
            null,
            variables.get("CHANGE_TARGET").orElse(null),
            variables.get("BUILD_URL").orElse(null),
            howToAccept(variables));
  }

  /** {@code JENKINS_URL} alone would not do: it is unset until an administrator enters one. */
  public static boolean runs(Map<String, String> environment) {
    return environment.containsKey("JENKINS_URL")
        || environment.containsKey("JENKINS_SERVER_COOKIE");
  }

  public static Optional<Host> detect(
      Map<String, String> environment, Supplier<Optional<Checkout>> checkout) {
    return runs(environment)
        ? Optional.of(new JenkinsHost(new Variables(environment), checkout.get()))
        : Optional.empty();
  }

  @Override
  public Build build() {
    return build;
  }

  @Override
  public void conclude(Conclusion conclusion) {
    if (variables.has("GITHUB_TOKEN") && build.remote() == null) {
      conclusion
          .log()
          .println(
              "Nothing was posted: the repository is not known to be on GitHub. For GitHub Enterprise Server, set GITHUB_SERVER_URL.");
    } else if (variables.has("GITHUB_TOKEN") && build.head() == null) {
      conclusion
          .log()
          .println(
              "Nothing was posted: there is no git checkout to name the commit. Run \"checkout scm\" first.");
    }
  }

  private static Build.Trigger trigger(Variables variables) {
    if (variables.has("CHANGE_ID")) {
      return Build.Trigger.PULL_REQUEST;
    }
    // Only a multibranch project knows which branch is the default.
    boolean primary =
        variables.has("BRANCH_NAME")
            ? variables.has("BRANCH_IS_PRIMARY")
            : variables
                .get("GIT_BRANCH")
                .filter(name -> name.matches("(origin/)?(main|master)"))
                .isPresent();
    return primary ? Build.Trigger.DEFAULT_BRANCH : Build.Trigger.OTHER;
  }

  private static String howToAccept(Variables variables) {
    // The plugin sets this for a job that has the parameter. Nobody can commit to a fork.
    return variables
        .get("SPECGATE_ACCEPT_URL")
        .filter(url -> !variables.has("CHANGE_FORK"))
        .map(url -> Markdown.link("Build with parameters", url) + " and give an `ACCEPT_REASON`.")
        .orElse(
            "Download the build's result folder, run `specgate accept --from <folder> --reason \"<why>\"` and push the locks.");
  }
}
