package dev.specgate.testbed.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.tree.Box;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One screen of a {@link Gallery}: its files, its settings and what guard should say of it. */
final class Exhibit {
  private static final Pattern CHANGE = Pattern.compile("(?s)\\[\\[(.*?)\\|(.*?)]](?!])");
  private static final String HEAD =
      "<!doctype html><meta charset=utf-8><style>body{margin:0}</style>";
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "css",
          "text/css",
          "js",
          "text/javascript",
          "svg",
          "image/svg+xml",
          "png",
          "image/png");

  final String name;
  final String screen;
  final ObjectNode settings = Gallery.JSON.createObjectNode();
  private final Gallery gallery;
  private final Map<String, Function<Boolean, byte[]>> files = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final List<Consumer<JsonNode>> checks = new ArrayList<>();

  Exhibit(Gallery gallery, String name, String body) {
    this.gallery = gallery;
    this.name = name;
    screen = name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
    settings.putObject("app").put("url", url("index.html"));
    file("index.html", HEAD + body);
  }

  String url(String file) {
    return gallery.server.url(path(file));
  }

  /** A file beside the page. */
  Exhibit file(String file, String text) {
    texts.put(file, text);
    return file(file, side(text, 1), side(text, 2));
  }

  Exhibit file(String file, byte[] before, byte[] after) {
    files.put(file, changed -> changed ? after : before);
    return answer(file, reply -> reply);
  }

  /** Wraps or replaces the reply that sends a file. A file with nothing in it is a 404. */
  Exhibit answer(String file, UnaryOperator<Reply> how) {
    String type = TYPES.getOrDefault(file.replaceAll(".*\\.", ""), "application/octet-stream");
    Reply plain =
        exchange -> {
          byte[] bytes = Files.readAllBytes(gallery.scratch.path(screen + "/" + file));
          Reply.bytes(type, bytes).status(bytes.length == 0 ? 404 : 200).send(exchange);
        };
    gallery.server.on(path(file), how.apply(plain));
    return this;
  }

  Exhibit slow(String file, int millis) {
    return answer(file, reply -> reply.after(Duration.ofMillis(millis)));
  }

  /** Keys of the screen's config, as JSON in which single quotes will do. */
  Exhibit with(String json) {
    settings.setAll((ObjectNode) Io.get(() -> Gallery.JSON.readTree(json.replace('\'', '"'))));
    return this;
  }

  /** Holds for every capture of the screen. */
  Exhibit then(Consumer<JsonNode> check) {
    checks.add(check);
    return this;
  }

  Exhibit clean() {
    return then(result -> assertThat(outcome(result)).isEqualTo("clean"))
        .then(result -> assertThat(result.path("findings")).isEmpty());
  }

  /** Drift, with exactly one finding for each of these properties. */
  Exhibit finds(String... properties) {
    return then(result -> assertThat(outcome(result)).isEqualTo("drift"))
        .then(result ->
            assertThat(result.path("findings").findValuesAsString("property"))
                .containsExactlyInAnyOrder(properties));
  }

  /** Drift, with one finding, which names one of these properties. */
  Exhibit findsOneOf(String... properties) {
    return then(result -> assertThat(outcome(result)).isEqualTo("drift"))
        .then(result ->
            assertThat(result.findValuesAsString("property"))
                .singleElement()
                .isIn(List.of(properties)));
  }

  /** Fails with this many changed texts, none of which moves anything. */
  Exhibit rewords(int texts) {
    return finds(Collections.nCopies(texts, "text").toArray(String[]::new))
        .then(result -> assertThat(result.findValuesAsString("severity")).containsOnly("medium"));
  }

  /** Every finding is blamed on a line of this file that holds a change. */
  Exhibit atChangeIn(String file) {
    return then(result -> {
      String text = requireNonNull(texts.get(file));
      List<String> changed =
          CHANGE
              .matcher(text)
              .results()
              .map(change -> new String(side(text.substring(0, change.start()), 2), UTF_8))
              .map(before -> screen + "/" + file + ":" + (before + ".").lines().count())
              .toList();
      assertThat(result.path("findings").valueStream().map(Exhibit::source))
          .isNotEmpty()
          .isSubsetOf(changed);
    });
  }

  Exhibit namesNoLine() {
    return then(result -> assertThat(result.findValues("source")).isEmpty());
  }

  /** The first finding has this value in this field. */
  Exhibit says(String field, String value) {
    return then(result -> assertThat(result.at("/findings/0/" + field).asString()).contains(value));
  }

  /** The first finding is blamed on this line of a file beside the page. */
  Exhibit at(String file, int line) {
    return then(result ->
        assertThat(source(result.at("/findings/0"))).isEqualTo(screen + "/" + file + ":" + line));
  }

  /** An error whose message has a match for the regular expression. */
  Exhibit fails(String message) {
    return then(result -> assertThat(outcome(result)).isEqualTo("error"))
        .then(
            result -> assertThat(result.at("/error/message").asString()).containsPattern(message));
  }

  Exhibit locks(String... texts) {
    return then(result -> assertThat(lock()).contains(texts));
  }

  String lock() {
    return gallery.scratch.read(LockStore.PATH + "/" + screen + ".desktop.json");
  }

  /** Where the lock has the element with this id. */
  Box box(String id) {
    return LockFormat.read(lock().getBytes(UTF_8), screen).root().flatten().stream()
        .filter(node -> id.equals(node.identity().id()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No #" + id + " in " + lock()))
        .box();
  }

  Picture reference() {
    return Picture.read(gallery.scratch.path(LockStore.PATH + "/" + screen + ".desktop.png"));
  }

  /** The "want" or "got" crop of a finding. */
  Picture crop(JsonNode result, int finding, String side) {
    String stem = screen + "." + result.path("viewport").asString();
    String id = result.path("findings").path(finding).path("id").asString();
    return Picture.read(
        gallery.scratch.path(".specgate/out/crops/" + stem + "/" + id + "." + side + ".png"));
  }

  void write(boolean changed) {
    files.forEach((file, bytes) ->
        AtomicFile.write(gallery.scratch.path(screen + "/" + file), bytes.apply(changed)));
  }

  void verify(Run guard) {
    List<JsonNode> results =
        guard
            .json()
            .path("screens")
            .valueStream()
            .filter(result -> result.path("screen").asString().equals(screen))
            .toList();
    assertThat(results).as("%s in %s", name, guard.text()).isNotEmpty();
    assertThat(checks).as("what is expected of %s", name).isNotEmpty();
    for (JsonNode result : results) {
      try {
        checks.forEach(check -> check.accept(result));
      } catch (AssertionError | IllegalStateException e) {
        throw new AssertionError(name + ": " + e.getMessage() + "\n" + result, e);
      }
    }
  }

  private String path(String file) {
    return "/" + screen + "/" + file;
  }

  static String source(JsonNode finding) {
    return finding.at("/source/path").asString() + ":" + finding.at("/source/line");
  }

  private static String outcome(JsonNode result) {
    return result.path("outcome").asString();
  }

  private static byte[] side(String text, int group) {
    return CHANGE.matcher(text).replaceAll("$" + group).getBytes(UTF_8);
  }
}
