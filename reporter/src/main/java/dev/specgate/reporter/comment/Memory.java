package dev.specgate.reporter.comment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.Nulls;
import dev.specgate.engine.store.Jackson;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectMapper;

/**
 * What a comment remembers, hidden at its top, so that the next run can tell what is new.
 *
 * @param head the commit that it reports on
 * @param now that commit's causes; null when they were too many, or not all could be known
 * @param before the same for the push before, kept for reruns of this commit
 */
public record Memory(String head, @Nullable List<Seen> now, @Nullable List<Seen> before) {
  private static final String OPEN = "<!-- specgate-memory ";
  private static final Pattern STORED = Pattern.compile(OPEN + "([A-Za-z0-9+/=]+) -->");
  private static final int MAX_BYTES = 3_500;
  private static final int LABEL_LENGTH = 40;
  private static final ObjectMapper MAPPER =
      Jackson.mapper(Jackson.factory().build())
          .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
          .build();

  /** A cause, with just enough to name it once it is gone. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  @JsonPropertyOrder({"id", "label"})
  public record Seen(String id, String label) {
    public Seen {
      requireNonNull(id);
      requireNonNull(label);
    }
  }

  /** Empty for a comment that has none, or that somebody has edited out of shape. */
  public static Optional<Memory> in(String body) {
    Matcher stored = STORED.matcher(body);
    try {
      return stored.find()
          ? Optional.ofNullable(
                  MAPPER.readValue(Base64.getDecoder().decode(stored.group(1)), Memory.class))
              .filter(memory -> memory.head != null)
          : Optional.empty();
    } catch (JacksonException | IllegalArgumentException edited) {
      return Optional.empty();
    }
  }

  public static Memory after(Optional<Memory> last, String head, Summary summary) {
    List<Seen> seen =
        summary.changes().stream()
            .map(Change::finding)
            .map(f -> new Seen(f.id(), Plain.line(f.key(), LABEL_LENGTH) + " " + f.property()))
            .toList();
    boolean complete = summary.failures().isEmpty() && summary.mismatches().isEmpty();
    return new Memory(
        head,
        complete && json(seen).length <= MAX_BYTES ? seen : null,
        last.map(memory -> memory.head.equals(head) ? memory.before : memory.now).orElse(null));
  }

  String hidden() {
    return OPEN + Base64.getEncoder().encodeToString(json(this)) + " -->";
  }

  boolean isNew(Change change) {
    return before != null && before.stream().noneMatch(seen -> shows(change, seen));
  }

  /** Nothing when some screen went unmeasured: its causes may well be there still. */
  List<Seen> gone(List<Change> changes) {
    return before == null || now == null
        ? List.of()
        : before.stream()
            .filter(seen -> changes.stream().noneMatch(change -> shows(change, seen)))
            .toList();
  }

  private static boolean shows(Change change, Seen seen) {
    return change.sightings().stream().anyMatch(s -> s.finding().id().equals(seen.id()));
  }

  private static byte[] json(Object value) {
    return MAPPER.valueToTree(value).toString().getBytes(UTF_8);
  }
}
