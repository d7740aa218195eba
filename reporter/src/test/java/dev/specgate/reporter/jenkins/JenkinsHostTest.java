package dev.specgate.reporter.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JenkinsHostTest {
  @Test
  void isNotFoundElsewhere() {
    assertThat(JenkinsHost.detect(Map.of("CHANGE_ID", "7"), Optional::empty)).isEmpty();
  }

  @Test
  void readsAPullRequest() {
    Build build =
        build(
            "CHANGE_ID=7 CHANGE_TARGET=release/2 CHANGE_FORK=someone BUILD_URL=https://ci.example/job/a/3/");

    assertThat(build.pullRequest()).isEqualTo(new Build.PullRequest(7, true));
    assertThat(build.baseBranch()).isEqualTo("release/2");
    assertThat(build.link()).isEqualTo("https://ci.example/job/a/3/");
  }

  @ParameterizedTest
  @CsvSource({
    "CHANGE_ID=7 BRANCH_NAME=PR-7, PULL_REQUEST",
    "CHANGE_ID=34/1234/2, PULL_REQUEST",
    "BRANCH_NAME=trunk BRANCH_IS_PRIMARY=true, DEFAULT_BRANCH",
    "BRANCH_NAME=master GIT_BRANCH=master, OTHER",
    "CHANGE_ID= GIT_BRANCH=origin/main, DEFAULT_BRANCH",
    "GIT_BRANCH=origin/topic/main, OTHER"
  })
  void tellsWhyTheBuildRuns(String variables, Build.Trigger trigger) {
    assertThat(build(variables).trigger()).isEqualTo(trigger);
  }

  @ParameterizedTest
  @CsvSource({
    "CHANGE_URL=https://github.com/acme/shop/pull/7, https://api.github.com, https://github.com",
    "CHANGE_URL=https://git.example:8443/acme/shop/pull/7, https://git.example:8443/api/v3, https://git.example:8443",
    "CHANGE_URL=https://acme.ghe.com/acme/shop/pull/7, https://api.acme.ghe.com, https://acme.ghe.com",
    "GIT_URL=git@github.com:acme/shop.git, https://api.github.com, https://github.com",
    "GIT_URL=ssh://git@github.com:22/acme/shop, https://api.github.com, https://github.com",
    "GIT_URL=https://user:secret@GitHub.com/acme/shop.git/, https://api.github.com, https://github.com",
    "GIT_URL=git@git.example:acme/shop.git GITHUB_SERVER_URL=https://git.example/, https://git.example/api/v3, https://git.example",
    "GITHUB_REPOSITORY=acme/shop GITHUB_API_URL=https://proxy.example, https://proxy.example, https://github.com"
  })
  void findsTheRepository(String variables, String api, String server) {
    assertThat(build(variables).remote()).isEqualTo(new Remote(api, server, "acme/shop"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GIT_URL=git@gitlab.example:acme/shop.git",
        "GIT_URL=https://github.com.example/acme/shop",
        "GIT_URL=/srv/git/shop",
        "CHANGE_URL=https://gitea.example/acme/shop/pulls/7",
        "CHANGE_URL=https://bitbucket.example/acme/shop/pull-requests/7"
      })
  void takesNoOtherForgeForGitHub(String variables) {
    assertThat(build(variables).remote()).isNull();
  }

  @Test
  void offersTheJobsParameterOnlyWhereItCanCommit() {
    String job = "CHANGE_ID=7 SPECGATE_ACCEPT_URL=https://ci.example/job/a/build";

    assertThat(build(job).howToAccept())
        .contains("(https://ci.example/job/a/build)", "ACCEPT_REASON");
    assertThat(build(job + " CHANGE_FORK=someone").howToAccept()).contains("accept --from");
    assertThat(build("CHANGE_ID=7").howToAccept()).contains("accept --from");
  }

  private static Build build(String variables) {
    Map<String, String> environment = new HashMap<>(Map.of("JENKINS_SERVER_COOKIE", "1"));
    for (String assignment : variables.split(" ", -1)) {
      String[] parts = assignment.split("=", 2);
      environment.put(parts[0], parts[1]);
    }
    return JenkinsHost.detect(environment, Optional::empty).orElseThrow().build();
  }
}
