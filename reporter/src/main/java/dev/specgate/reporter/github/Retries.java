package dev.specgate.reporter.github;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import okhttp3.Interceptor;
import okhttp3.Request;
import okhttp3.Response;

/**
 * Tries again after time-outs, server errors and short rate limits, within one budget for a run.
 */
final class Retries implements Interceptor {
  private static final int ATTEMPTS = 3;
  private static final Duration BUDGET = Duration.ofSeconds(75);

  /** What GitHub asks for when a secondary limit names no time. */
  private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(60);

  /** A request that got no answer may have been stored, and these would then exist twice. */
  private static final Pattern CREATES_A_POST = Pattern.compile(".*/(comments|issues|pulls)");

  private final Duration firstPause;
  private final AtomicLong lostNanos = new AtomicLong();

  Retries(Duration firstPause) {
    this.firstPause = firstPause;
  }

  @Override
  public Response intercept(Chain chain) throws IOException {
    Request request = chain.request();
    boolean repeatable =
        !request.method().equals("POST")
            || !CREATES_A_POST.matcher(request.url().encodedPath()).matches();
    for (int attempt = 1; ; attempt++) {
      long start = System.nanoTime();
      Duration backOff = firstPause.multipliedBy((long) attempt * attempt);
      Response response;
      try {
        response = chain.proceed(request);
      } catch (IOException e) {
        if (!repeatable || !affordable(attempt, start, backOff)) {
          // Not the socket's own exception: on that, the library would resend any request.
          throw new IOException("No answer from " + request.url().host() + ": " + e.getMessage());
        }
        sleep(backOff);
        continue;
      }
      Optional<Duration> pause =
          response.code() >= 500 && repeatable ? Optional.of(backOff) : rateLimit(response);
      if (pause.isEmpty() || !affordable(attempt, start, pause.get())) {
        return response;
      }
      response.close();
      sleep(pause.get());
    }
  }

  private boolean affordable(int attempt, long start, Duration pause) {
    long lost = lostNanos.addAndGet(System.nanoTime() - start);
    if (attempt == ATTEMPTS || pause.compareTo(BUDGET.minusNanos(lost)) > 0) {
      return false;
    }
    lostNanos.addAndGet(pause.toNanos());
    return true;
  }

  /** A limited request was not carried out, so any can be sent again. */
  private static Optional<Duration> rateLimit(Response response) throws IOException {
    if (response.code() != 403 && response.code() != 429) {
      return Optional.empty();
    }
    Optional<Duration> reset =
        seconds(response, "x-ratelimit-reset")
            .filter(_ -> "0".equals(response.header("x-ratelimit-remaining")))
            .map(epoch -> epoch.minusSeconds(Instant.now().getEpochSecond() - 1))
            .map(wait -> wait.isNegative() ? Duration.ZERO : wait);
    boolean limited = response.code() == 429 || isAboutLimits(response.peekBody(1024).string());
    return seconds(response, "retry-after")
        .or(() -> reset)
        .or(() -> Optional.of(DEFAULT_LIMIT).filter(_ -> limited));
  }

  /** A secondary limit may come as a bare 403, which only its message tells from a refusal. */
  static boolean isAboutLimits(String message) {
    return message.contains("rate limit");
  }

  private static Optional<Duration> seconds(Response response, String header) {
    return Optional.ofNullable(response.header(header))
        .filter(value -> value.matches("\\d{1,12}"))
        .map(value -> Duration.ofSeconds(Long.parseLong(value)));
  }

  private static void sleep(Duration pause) throws InterruptedIOException {
    try {
      Thread.sleep(pause.toMillis());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
