package dev.specgate.jenkins;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.matchingJsonPath;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.List;
import java.util.Map;
import net.sf.json.JSONObject;

/** GitHub with one pull request. It takes a check only for that pull request's head. */
final class GitHubMock implements AutoCloseable {
  private static final String REPOSITORY = "/api/v3/repos/acme/shop";

  private final WireMockServer server =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
  private final String head;

  GitHubMock(String head) {
    this.head = head;
    server.start();
    server.stubFor(any(anyUrl()).willReturn(jsonResponse("{\"message\": \"Not Found\"}", 404)));
    answer("", "{'name': 'shop', 'full_name': 'acme/shop', 'owner': {'login': 'acme'}}");
    answer(
        "/pulls/7",
        "{'number': 7, 'state': 'open', 'head': {'sha': '" + head + "'}, 'base': {'ref': 'main'}}");
    answer("/issues/7/comments", "[]");
    server.stubFor(post(REPOSITORY + "/issues/7/comments").willReturn(okJson("{\"id\": 1}")));
    server.stubFor(
        post(REPOSITORY + "/check-runs")
            .withRequestBody(matchingJsonPath("$.head_sha", equalTo(head)))
            .willReturn(okJson("{\"id\": 1}")));
  }

  /** What a multibranch project sets for the pull request. */
  Map<String, String> variables() {
    return Map.of(
        "CHANGE_ID", "7",
        "CHANGE_TARGET", "main",
        "CHANGE_URL", "http://127.0.0.1:" + server.port() + "/acme/shop/pull/7");
  }

  /** Of the checks on the head. */
  List<String> conclusions() {
    return posted("/check-runs").stream()
        .filter(check -> check.getString("head_sha").equals(head))
        .map(check -> check.getString("conclusion"))
        .toList();
  }

  List<String> comments() {
    return posted("/issues/7/comments").stream().map(comment -> comment.getString("body")).toList();
  }

  @Override
  public void close() {
    server.stop();
  }

  private void answer(String path, String json) {
    server.stubFor(
        get(urlPathEqualTo(REPOSITORY + path)).willReturn(okJson(json.replace('\'', '"'))));
  }

  private List<JSONObject> posted(String path) {
    return server.findAll(postRequestedFor(urlPathEqualTo(REPOSITORY + path))).stream()
        .map(LoggedRequest::getBodyAsString)
        .map(JSONObject::fromObject)
        .toList();
  }
}
