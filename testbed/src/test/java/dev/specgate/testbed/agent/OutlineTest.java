package dev.specgate.testbed.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.tree.Node;
import dev.specgate.figma.Normaliser;
import dev.specgate.reporter.agent.Frame;
import dev.specgate.reporter.agent.Outline;
import dev.specgate.reporter.agent.Tokens;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.harness.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Prints how much smaller each outline is. */
class OutlineTest {
  private static final Pattern CUT =
      Pattern.compile("\\[cut \\d+: ask node=(\\S+?)(?: skip=(\\d+))?]");
  private static final Table SIZES =
      new Table("Frame", "JSON bytes", "Outline bytes", "Smaller by %", "Tokens");
  private static final int AMPLE = 50_000;

  @AfterAll
  static void print() {
    SIZES.print();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"cart", "case-dashboard", "chats", "checkout", "feedback", "paywall", "sign-in"})
  void aRecordedFrameShrinksBy85Percent(String name) throws IOException {
    assertShrinks(name, read(Sources.shared("figma/subtrees/" + name + ".json")));
  }

  @Test
  void soDoesTheTestbeds() throws IOException {
    assertShrinks("testbed", testbed());
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 450, 1000})
  void followingTheCutsReachesEveryLayerWithinTheBudget(int budget) throws IOException {
    Frame frame = frame(testbed());
    Set<String> seen = new HashSet<>();
    Deque<Map.Entry<String, Integer>> questions = new ArrayDeque<>(List.of(Map.entry("1:1", 0)));
    for (int asked = 0; !questions.isEmpty(); asked++) {
      assertThat(asked).isLessThan(100);
      Map.Entry<String, Integer> question = questions.pop();
      Node top =
          frame
              .layers()
              .filter(l -> Design.id(l).equals(question.getKey()))
              .findAny()
              .orElseThrow();
      String text = Outline.of(frame, top, question.getValue(), budget);

      assertThat(Tokens.count(text)).isLessThan(budget);
      seen.addAll(ids(text));
      CUT.matcher(text)
          .results()
          .forEach(cut ->
              questions.add(
                  Map.entry(
                      cut.group(1), cut.group(2) == null ? 0 : Integer.parseInt(cut.group(2)))));
    }

    assertThat(seen)
        .hasSizeGreaterThan(70)
        .isEqualTo(ids(Outline.of(frame, frame.design().root(), 0, AMPLE)));
  }

  private static void assertShrinks(String name, JsonNode document) {
    Frame frame = frame(document);
    String whole = Outline.of(frame, frame.design().root(), 0, AMPLE);
    int json = document.toString().length();

    assertThat(whole).doesNotContainPattern(CUT);
    SIZES.add(
        name,
        json,
        whole.length(),
        Table.decimal(100 - 100.0 * whole.length() / json),
        Tokens.count(whole));
    assertThat((double) whole.length()).isLessThan(0.15 * json);
  }

  private static Set<String> ids(String outline) {
    return outline
        .lines()
        .map(line -> line.strip().split(" ", 2)[0])
        .filter(id -> id.matches("\\d+:\\d+"))
        .collect(Collectors.toSet());
  }

  private static Frame frame(JsonNode document) {
    return new Frame(
        Normaliser.design(new FrameId("file", "1:1"), new Revision("1", ""), document), Map.of());
  }

  private static JsonNode testbed() throws IOException {
    return read(Sources.path(
            "testbed/src/main/checkout/.specgate/design/FernhillCheckout/1-1.json"))
        .path("document");
  }

  private static JsonNode read(Path file) throws IOException {
    return Jackson.MAPPER.readTree(file.toFile());
  }
}
