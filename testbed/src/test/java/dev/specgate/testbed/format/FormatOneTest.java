package dev.specgate.testbed.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Files that specgate 0.1.0 (commit 1f7c9db) wrote must keep their meaning. Users have such files
 * in their repositories, so mend the code when this fails, and never write the files again.
 */
class FormatOneTest {
  private static final Path STORED = Sources.path("testbed/src/test/resources/format-1");
  private static final String BOXES = ".specgate/lock/boxes.small.json";
  private static final String WORDS = ".specgate/lock/words.small.json";
  private static final Pattern ENVIRONMENT = Pattern.compile("\"environment\": \\{[^}]*}");

  /** A lock that was accepted on this machine. */
  private static String local;

  private Scratch project;

  @BeforeAll
  static void describeThisMachine(@TempDir Path folder) {
    Scratch blank = Scratch.in(folder).page("<p>Text</p>");
    blank.specgate().run("accept", "--reason", "This machine").expect(0);
    local = blank.read(".specgate/lock/page.desktop.json");
  }

  /** Under another browser or other fonts, a lock would give no verdict at all. */
  @BeforeEach
  void moveTheLocksToThisMachine(@TempDir Path folder) throws IOException {
    project =
        Scratch.in(folder)
            .copy(STORED.resolve("project"), ".")
            .copy(Sources.path("testbed/src/main/checkout/site/fonts"), "site");
    if (!environment(project.read(WORDS)).equals(environment(local))) {
      // The edges of glyphs are painted differently from one machine to the next.
      Files.delete(project.path(".specgate/lock/words.small.png"));
    }
    for (String lock : List.of(BOXES, WORDS)) {
      project.replace(lock, environmentText(project.read(lock)), environmentText(local));
    }
    project.commit("Add the pages");
  }

  @ParameterizedTest
  @ValueSource(strings = {BOXES, WORDS})
  void aLockIsReadWithNothingLost(String file) throws IOException {
    String stored = Files.readString(STORED.resolve("project").resolve(file));

    assertThat(new String(LockFormat.write(lock(stored)), UTF_8)).isEqualTo(stored);
  }

  @Test
  void unchangedPagesAreClean() {
    Run guard = project.specgate().run("guard", "--json").expect(0);

    assertThat(guard.json().path("screens").findValuesAsString("outcome"))
        .containsExactly("clean", "clean");
    assertThat(guard.findings()).isEmpty();
  }

  @Test
  void changedPagesDrift() {
    project.replace("site/site.css", "#1a56db", "#047857");
    project.replace("site/words.html", "£42", "£43");

    List<JsonNode> findings = project.specgate().run("guard", "--json").expect(1).findings();

    assertThat(findings).hasSize(2);
    assertThat(findings.getLast().path("want").asString()).contains("Pay £42");
    JsonNode before = storedResult().at("/screens/0/findings/0");
    for (String field : List.of("id", "severity", "key", "property", "want", "got", "source")) {
      assertThat(findings.getFirst().path(field)).as(field).isEqualTo(before.get(field));
    }
  }

  @Test
  void thePictureShowsWhatTheLockDoesNotList() {
    project.write(
        "site/site.css",
        project.read("site/site.css")
            + "\nbody { -webkit-box-reflect: below -100% }\nbody * { -webkit-box-reflect: right -50% }\n");

    assertThat(project.specgate().run("guard", "boxes", "--json").expect(1).findings())
        .extracting(finding -> finding.path("property").asString())
        .containsOnly("paint");
  }

  @Test
  void acceptAddsTheFingerprintAndKeepsThePicture() {
    project.specgate().run("accept", "boxes", "--reason", "Upgrade", "--offline").expect(0);

    assertThat(lock(project.read(BOXES)).paint()).isNotNull();
    assertThat(project.git("status", "--porcelain", ".specgate/lock")).isEqualTo("M " + BOXES);
  }

  @Test
  void aLockWithNoPictureSaysThatPixelsWereNotCompared() {
    project.write(".specgate/lock/boxes.small.png", "version https://git-lfs.github.com/spec/v1\n");

    assertThat(project.specgate().run("guard", "boxes").expect(0).text())
        .contains("Pixels were not compared");
  }

  @Test
  void theContractReportsAColourUnlessItsApprovalIsThere() throws IOException {
    // Lint does not report a one-off value that the lock has too.
    Files.delete(project.path(BOXES));
    project.specgate().run("lint", "boxes").expect(0);

    Files.delete(project.path(".specgate/approvals.json"));

    assertThat(project.specgate().run("lint", "boxes", "--json").expect(1).findings())
        .extracting(finding -> finding.path("got").asString())
        .containsExactly("#e11d48");
  }

  @Test
  void theSavedDesignStillJudgesThePage() {
    project.specgate().run("verify", "boxes").expect(0);

    project.replace("site/site.css", "#e11d48", "#047857");

    assertThat(project.specgate().run("verify", "boxes", "--json").expect(1).findings())
        .extracting(finding -> finding.path("want").asString())
        .containsExactly("#e11d48");
  }

  @Test
  void publishReadsTheResultFolder() {
    project.copy(STORED.resolve("result"), "shard");

    Run publish = project.specgate().run("publish", "shard", "--out", "merged", "--json").expect(1);

    assertThat(publish.findings()).hasSize(1);
    storedResult()
        .at("/screens/0/findings/0")
        .forEachEntry((field, value) ->
            assertThat(publish.findings().getFirst().path(field)).as(field).isEqualTo(value));
    assertThat(project.read("merged/comment.md")).contains("1 change on 1 of 2 screens", "#047857");
    String crop = "crops/boxes.small/e3972601a2de.want.png";
    assertThat(project.path("merged/" + crop))
        .hasSameBinaryContentAs(STORED.resolve("result/" + crop));
  }

  private static JsonNode storedResult() {
    return Jackson.MAPPER.readTree(STORED.resolve("result/result.json"));
  }

  private static Lock lock(String text) {
    return LockFormat.read(text.getBytes(UTF_8), "the lock");
  }

  private static Environment environment(String lock) {
    return lock(lock).environment();
  }

  private static String environmentText(String lock) {
    Matcher found = ENVIRONMENT.matcher(lock);
    assertThat(found.find()).as("the lock names its environment").isTrue();
    return found.group();
  }
}
