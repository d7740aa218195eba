package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The conditions under which a page is measured. A state's settings lie over its screen's, and
 * those over the top level's; lists add up.
 *
 * @param ignore selectors whose content is not compared
 * @param mask selectors whose text and pictures stay out of locks and screenshots
 * @param block hosts that the page may not reach; {@code *} is a wildcard
 * @param streams URL patterns of requests that stay open and are not awaited
 * @param timeout seconds for one capture
 * @param lookAhead milliseconds of the page's own timers that run before it is measured
 */
public record Capture(
    @Nullable String date,
    @Nullable String locale,
    @Nullable String timezone,
    @Nullable ColorScheme colorScheme,
    @Nullable String storageState,
    @Nullable String har,
    List<String> ignore,
    List<String> mask,
    List<String> block,
    List<String> streams,
    List<Stub> stubs,
    @Nullable Integer timeout,
    @Nullable Integer lookAhead) {
  public static final Capture NONE = of(List.of());

  /** What {@code prefers-color-scheme} matches. */
  public enum ColorScheme {
    @JsonProperty("light")
    LIGHT,
    @JsonProperty("dark")
    DARK
  }

  /**
   * An answer given in the server's place, from one of {@code json}, {@code body} and {@code file}.
   */
  public record Stub(
      String url,
      @Nullable String method,
      Integer status,
      @Nullable String contentType,
      @Nullable Object json,
      @Nullable String body,
      @Nullable String file) {
    public Stub {
      if (requireNonNullElse(url, "").isBlank()) {
        throw Fault.input("A stub needs a \"url\" pattern, such as \"*/api/cart\".");
      }
      if (Stream.of(json, body, file).filter(Objects::nonNull).count() > 1) {
        throw Fault.input("A stub takes only one of \"json\", \"body\" and \"file\".");
      }
      status = requireNonNullElse(status, 200);
      if (status < 200 || status > 599) {
        throw Fault.input("\"status\" must be from 200 to 599.");
      }
    }
  }

  public Capture {
    locale = locale == null ? null : locale.strip().replace('_', '-');
    if (locale != null && !locale.matches("[A-Za-z]{2,3}(-\\p{Alnum}{1,8})*")) {
      throw Fault.input("\"locale\" must be a language tag, such as \"de-DE\".");
    }
    ignore = requireNonNullElse(ignore, List.of());
    mask = requireNonNullElse(mask, List.of());
    block = requireNonNullElse(block, List.of());
    streams = requireNonNullElse(streams, List.of());
    stubs = requireNonNullElse(stubs, List.of());
    if (timeout != null && (timeout < 1 || timeout > 600)) {
      throw Fault.input("\"timeout\" is in seconds, from 1 to 600.");
    }
    if (lookAhead != null && (lookAhead < 0 || lookAhead > 60_000)) {
      throw Fault.input("\"lookAhead\" is in milliseconds, from 0 to 60000.");
    }
    if (date != null || timezone != null) {
      instant(date, timezone);
    }
  }

  /** The moment that the page takes for now. */
  public Instant now() {
    return instant(date, timezone);
  }

  public String language() {
    return requireNonNullElse(locale, "en-US");
  }

  public String zone() {
    return requireNonNullElse(timezone, "UTC");
  }

  public boolean dark() {
    return colorScheme == ColorScheme.DARK;
  }

  public Duration limit() {
    return Duration.ofSeconds(requireNonNullElse(timeout, 30));
  }

  public int timerHorizon() {
    return requireNonNullElse(lookAhead, 5000);
  }

  static Capture of(List<Stub> stubs) {
    return new Capture(
        null, null, null, null, null, null, List.of(), List.of(), List.of(), List.of(), stubs, null,
        null);
  }

  Capture over(Capture base) {
    return new Capture(
        date == null ? base.date : date,
        locale == null ? base.locale : locale,
        timezone == null ? base.timezone : timezone,
        colorScheme == null ? base.colorScheme : colorScheme,
        storageState == null ? base.storageState : storageState,
        har == null ? base.har : har,
        both(ignore, base.ignore),
        both(mask, base.mask),
        both(block, base.block),
        both(streams, base.streams),
        both(stubs, base.stubs),
        timeout == null ? base.timeout : timeout,
        lookAhead == null ? base.lookAhead : lookAhead);
  }

  static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static Instant instant(@Nullable String date, @Nullable String timezone) {
    if (date == null && timezone == null) {
      return Instant.ofEpochSecond(1_798_804_800L); // 2027-01-01T12:00:00Z
    }
    try {
      ZoneId zone = ZoneId.of(requireNonNullElse(timezone, "UTC"));
      String text = requireNonNullElse(date, "2027-01-01T12:00:00Z").strip().replace(' ', 'T');
      if (!text.contains("T")) {
        return LocalDate.parse(text).atTime(12, 0).atZone(zone).toInstant();
      }
      return text.matches(".*T.*[Z+-].*")
          ? OffsetDateTime.parse(text).toInstant()
          : LocalDateTime.parse(text).atZone(zone).toInstant();
    } catch (DateTimeException e) {
      throw Fault.input(
          e.getMessage()
              + ". Write \"date\" as 2027-03-31 or 2027-03-31T09:00:00Z, and \"timezone\" as Europe/Berlin.");
    }
  }
}
