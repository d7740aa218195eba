package dev.specgate.testbed.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** One small design, built in many faithful ways and many wrong ones. */
class VerifyIdiomsTest {
  /** The one failing finding, if any; then CSS to add, or {@code markup => replacement}. */
  private static final String CASES =
      """
      | /* as designed */
      | .card { display: block } .card > * + * { margin-top: 12px } input, button { display: block }
      | .card { border: 0; padding: 16px; box-shadow: inset 0 0 0 1px #d1d5db, 0 2px 8px #0002 }
      | .card { border: 0; padding: 16px; box-shadow: 0 0 #0000, 0 0 0 1px #d1d5db, 0 9px 30px #0004 }
      | .card { border: 0; padding: 16px; outline: 1px solid #d1d5db; outline-offset: -1px }
      | .card { padding: 16px }
      | .dot { opacity: 1; background: #16a34a80 } .tag { border-radius: 9999px }
      | hr { height: auto; background: none; border-top: 1px solid #e5e7eb }
      | hr { display: none } p { padding-bottom: 12px; border-bottom: 1px solid #e5e7eb }
      | button { height: 48px; padding: 0; line-height: normal } input { height: 44px; padding: 0 11px; line-height: normal }
      | .tags { margin: -6px; padding: 6px }
      | body { padding: 64px 4px 0 44px }
      | body { margin: 40px 0 0 20px; width: 400px }
      | >New< => >Just released<
      | Team plan => A plan for teams whose names are long enough to need a second line
      | <b>cancel</b> any => <span><b>can</b><b>cel</b></span> <span>any</span>
      card padding | .card { padding: 23px }
      card padding-top | .card { padding-top: 19px }
      card row-gap | .card { gap: 16px }
      card background-color | .card { background: none }
      card border-width | .card { border-width: 3px }
      card border-color | .card { border-color: #9ca3af }
      card box-shadow | .card { box-shadow: none }
      card width | .card { width: 320px }
      body background-color | body { background: #e5e7eb }
      title line-height | h1 { line-height: 30px }
      title text-align | h1 { text-align: center }
      title text-transform | h1 { text-transform: uppercase }
      terms margin-top | p { margin-top: 2px }
      b font-weight | b { font-weight: 400 }
      "Divider" (1:5) presence | <hr /> => <!-- gone -->
      hr background-color | hr { background: #9ca3af }
      tags column-gap | .tags { gap: 16px }
      tags justify-content | .tags { justify-content: flex-end }
      tags align-items | .tags { align-items: flex-end }
      tags flex-direction | .tags { flex-direction: column; align-items: flex-start }
      tag padding-left | .tag { padding-inline: 12px }
      dot width | .dot { width: 16px }
      dot opacity | .dot { opacity: 1 }
      dot border-radius | .dot { border-radius: 0 }
      field border-width | input { border: 0; padding: 12px }
      buy height | button { height: 50px }
      field height | input { height: 52px; padding: 0 11px; line-height: 28px }
      buy left | button { position: relative; left: 4px }
      buy width | button { width: auto; align-self: flex-start }
      buy color | button { color: #fde68a }
      buy box-shadow | button { box-shadow: 0 2px 4px #0006 }
      """;

  private static final String VIEWPORT =
      """
      { "width": 400, "height": 400, "figmaNode": "1-1", "map": { "card": "1:2", "title": "1:3", "terms": "1:4",
        "tags": "1:6", "tag": "1:7", "dot": "1:9", "field": "1:11", "buy": "1:13" } }
      """;

  private static JsonNode screens;

  @BeforeAll
  static void verifyAll(@TempDir Path folder) throws IOException {
    Scratch project =
        Checkout.in(folder).write(".specgate/design/KEY/1-1.json", resource("card.json"));
    ObjectMapper json = Jackson.MAPPER;
    ObjectNode config = json.createObjectNode();
    config.putObject("figma").put("fileKey", "KEY");
    for (int i = 0; i < cases().size(); i++) {
      String[] edit = cases().get(i).split("\\| ", 2)[1].split(" => ", -1);
      String page = resource("card.html");
      project.write(
          i + ".html",
          edit.length == 2
              ? page.replace(edit[0], edit[1])
              : page + "<style>" + edit[0] + "</style>");
      ObjectNode screen = config.withObject("/screens").putObject("case" + i);
      screen.putObject("app").put("static", ".").put("url", "/" + i + ".html");
      screen.putObject("viewports").set("small", json.readTree(VIEWPORT));
    }
    screens =
        project
            .config(config.toString())
            .specgate()
            .run("verify", "--json")
            .expect(1)
            .json()
            .path("screens");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void namesTheOneCauseOrNone(String line) {
    JsonNode screen = screens.get(cases().indexOf(line));
    String failing =
        screen
            .path("findings")
            .valueStream()
            .filter(finding -> !finding.path("severity").asString().equals("low"))
            .map(finding ->
                finding.path("key").asString() + " " + finding.path("property").asString())
            .collect(Collectors.joining(", "));

    assertThat(screen.has("error")).isFalse();
    assertThat(failing).as(line).isEqualTo(line.substring(0, line.indexOf('|')).strip());
  }

  static List<String> cases() {
    return CASES.lines().toList();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = VerifyIdiomsTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
