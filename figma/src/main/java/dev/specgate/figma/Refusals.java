package dev.specgate.figma;

import dev.specgate.engine.Fault;
import java.util.List;
import java.util.Locale;
import okhttp3.Response;

/** What each of Figma's error answers means, and what to do about it. */
final class Refusals {
  /** A status of 0 matches any; {@code says} is looked for in Figma's own text. */
  private record Row(int status, String says, boolean passes, String meaning) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(
              0,
              "expired",
              false,
              "FIGMA_TOKEN has expired; personal tokens last at most 90 days. Make a new one in Figma under Settings, Security."),
          new Row(
              0,
              "scope",
              false,
              "FIGMA_TOKEN lacks a scope. Make one with file_content:read and file_metadata:read."),
          new Row(
              0,
              "invalid token",
              false,
              "Figma does not know FIGMA_TOKEN. Check that it was pasted whole and has not been revoked."),
          new Row(
              0,
              "not exportable",
              false,
              "The file's owner forbids viewers to copy it, and a new token will not help. Ask for edit access, or for that setting to be lifted."),
          new Row(
              0,
              "render timeout",
              true,
              "Figma gave up rendering. Name one screen at a time, or pass --skip-pixel."),
          new Row(
              0,
              "too large",
              false,
              "The frames are too large for one answer. Name one screen at a time, or point \"figmaNode\" at a smaller frame."),
          new Row(0, "node_id", false, "Figma rejects a node id. Check \"figmaNode\"."),
          new Row(
              401,
              "",
              false,
              "Figma does not accept FIGMA_TOKEN. Make a new one in Figma under Settings, Security."),
          new Row(
              403,
              "",
              false,
              "The token's owner may not open this file. Share the file with them."),
          new Row(
              404,
              "",
              false,
              "There is no such file, or the token's owner cannot see it. Check \"fileKey\"; a branch has a key of its own."),
          new Row(
              413, "", false, "Too many frames were asked for at once. Name one screen at a time."),
          new Row(202, "", true, "Figma's bot protection held the request back. Try again later."));

  private Refusals() {}

  /** {@code retryAfter} is in seconds, or NaN. */
  static Fault of(Response response, String said, String file, double retryAfter) {
    int status = response.code();
    String head =
        "Figma answered HTTP "
            + status
            + (said.isEmpty() ? "" : " (" + said + ")")
            + " for file "
            + file
            + ". ";
    if (status == 429) {
      return FigmaSource.Outage.fault(head + rateLimit(response, retryAfter));
    }
    String lower = said.toLowerCase(Locale.ROOT);
    Row row =
        ROWS.stream()
            .filter(r -> (r.status == 0 || r.status == status) && lower.contains(r.says))
            .findFirst()
            .orElse(
                status >= 500
                    ? new Row(status, "", true, "Figma is in trouble. Try again later.")
                    : new Row(status, "", false, "Check FIGMA_API_URL and any proxy."));
    return row.passes
        ? FigmaSource.Outage.fault(head + row.meaning)
        : Fault.infrastructure(head + row.meaning);
  }

  private static String rateLimit(Response response, double seconds) {
    boolean lowSeat = "low".equals(response.header("X-Figma-Rate-Limit-Type"));
    return "The rate limit is used up"
        + (Double.isNaN(seconds) ? "" : " for " + span(seconds))
        + (lowSeat ? ", and the token's owner has a View or Collab seat" : "")
        + ". Save the frames with \"specgate figma pull\" once it lifts, and pass --offline.";
  }

  private static String span(double seconds) {
    return seconds > 172_800
        ? Math.round(seconds / 86_400) + " days"
        : seconds > 7200 ? Math.round(seconds / 3600) + " hours" : Math.round(seconds) + " seconds";
  }
}
