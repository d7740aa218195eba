package dev.specgate.reporter.github;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.reporter.host.Remote;
import dev.specgate.reporter.summary.Plain;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GitHubAbuseLimitHandler;
import org.kohsuke.github.GitHubBuilder;
import org.kohsuke.github.GitHubRateLimitHandler;
import org.kohsuke.github.HttpException;
import org.kohsuke.github.extras.okhttp3.OkHttpGitHubConnector;

/** The way to GitHub's REST API, with time-outs and a bounded number of retries. */
public final class GitHubApi {
  /** GitHub itself gives up on a request after ten seconds. */
  private static final Duration TIMEOUT = Duration.ofSeconds(12);

  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final Pattern MESSAGE = Pattern.compile("\"message\"\\s*:\\s*\"([^\"]*)\"");

  private static final Pattern OLD_REF_ROUTE = Pattern.compile("(.*/git/)refs/(.+)");

  private GitHubApi() {}

  public static GHRepository connect(Remote remote, String token) throws IOException {
    return connect(remote, token, TIMEOUT, FIRST_PAUSE);
  }

  static GHRepository connect(Remote remote, String token, Duration timeout, Duration firstPause)
      throws IOException {
    OkHttpClient client =
        new OkHttpClient.Builder()
            .connectTimeout(timeout)
            .readTimeout(timeout)
            .writeTimeout(timeout)
            .retryOnConnectionFailure(false)
            .addInterceptor(chain -> chain.proceed(documented(chain.request())))
            .addInterceptor(new Retries(firstPause))
            .build();
    return new GitHubBuilder()
        .withEndpoint(remote.apiUrl())
        // Any kind of token works this way, and it spares a request for the user.
        .withAppInstallationToken(token.strip())
        .withConnector(new OkHttpGitHubConnector(client))
        // The library's own handlers would sleep until the limit is lifted, which can take an hour.
        .withRateLimitHandler(GitHubRateLimitHandler.FAIL)
        .withAbuseLimitHandler(GitHubAbuseLimitHandler.FAIL)
        .build()
        .getRepository(remote.name());
  }

  /** The library reads refs by a route that GitHub has dropped from its documentation. */
  private static Request documented(Request request) {
    Matcher refs = OLD_REF_ROUTE.matcher(request.url().encodedPath());
    if (!request.method().equals("GET") || !refs.matches()) {
      return request;
    }
    String name = refs.group(2);
    String path = refs.group(1) + (name.contains("/") ? "ref/" : "matching-refs/") + name;
    return request.newBuilder().url(request.url().newBuilder().encodedPath(path).build()).build();
  }

  /** The HTTP status behind a failure; 0 when there was no answer. */
  public static int status(Throwable failure) {
    for (Throwable at = failure; at != null; at = at.getCause()) {
      if (at instanceof HttpException http && http.getResponseCode() > 0) {
        return http.getResponseCode();
      }
      if (at instanceof FileNotFoundException) {
        return 404;
      }
    }
    return 0;
  }

  /** A failure in a few words, for the log. */
  public static String describe(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    int status = status(failure);
    if (status == 0) {
      return Plain.line(requireNonNullElse(root.getMessage(), root.toString()), 200);
    }
    Matcher message = MESSAGE.matcher(failure.getMessage() + " " + root.getMessage());
    return "HTTP " + status + (message.find() ? ", " + Plain.line(message.group(1), 200) : "");
  }
}
