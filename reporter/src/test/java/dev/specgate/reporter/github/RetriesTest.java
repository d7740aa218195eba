package dev.specgate.reporter.github;

import static com.github.tomakehurst.wiremock.client.WireMock.forbidden;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.serverError;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.WireMockServer;
import dev.specgate.reporter.host.Remote;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kohsuke.github.GHRepository;

class RetriesTest {
  private static final String REPOSITORY = "/repos/acme/shop";
  private static final Duration TIMEOUT = Duration.ofMillis(700);

  private final WireMockServer server =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
  private GHRepository repository;

  @BeforeEach
  void connect() throws IOException {
    server.start();
    server.stubFor(
        get(REPOSITORY)
            .willReturn(
                okJson(
                    "{\"name\":\"shop\",\"full_name\":\"acme/shop\",\"owner\":{\"login\":\"acme\"}}")));
    String url = "http://127.0.0.1:" + server.port();
    repository =
        GitHubApi.connect(
            new Remote(url + "/", url, "acme/shop"), "token\n", TIMEOUT, Duration.ofMillis(1));
  }

  @AfterEach
  void stop() {
    server.stop();
  }

  @Test
  void aPostThatTimesOutIsNotSentAgain() {
    server.stubFor(post(REPOSITORY + "/issues").willReturn(okJson("{}").withFixedDelay(5_000)));

    assertThatThrownBy(() -> repository.createIssue("Audit").create())
        .isInstanceOf(IOException.class);

    server.verify(1, postRequestedFor(urlEqualTo(REPOSITORY + "/issues")));
  }

  @Test
  void aRefusalIsNotTakenForARateLimit() {
    server.stubFor(
        get(REPOSITORY + "/pulls/1")
            .willReturn(forbidden().withBody("{\"message\":\"Resource not accessible\"}")));

    assertThatThrownBy(() -> repository.getPullRequest(1))
        .matches(e -> GitHubApi.describe(e).equals("HTTP 403, Resource not accessible"));

    server.verify(1, getRequestedFor(urlEqualTo(REPOSITORY + "/pulls/1")));
  }

  @Test
  void aServerThatKeepsFailingIsAskedThreeTimes() {
    server.stubFor(get(REPOSITORY + "/pulls/1").willReturn(serverError()));

    assertThatThrownBy(() -> repository.getPullRequest(1)).matches(e -> GitHubApi.status(e) == 500);

    server.verify(3, getRequestedFor(urlEqualTo(REPOSITORY + "/pulls/1")));
  }
}
