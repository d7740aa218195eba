package dev.specgate.engine.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameIdTest {
  @ParameterizedTest
  @CsvSource({
    "1:4960, KEY, KEY/1:4960",
    "' 1-4960 ', https://www.figma.com/design/KEY/Shop, KEY/1:4960",
    "1%3A2, KEY, KEY/1:2",
    "I70:7095;70:6703, KEY, KEY/I70:7095;70:6703",
    "https://www.figma.com/design/ABC/Shop-100%?node-id=1-2&t=x, KEY, ABC/1:2",
    "https://www.figma.com/file/ABC/Shop?type=design&node-id=1%3A2#7, , ABC/1:2",
    "figma.com/proto/ABC/Shop?starting-point-node-id=9%3A9&node-id=1-2, , ABC/1:2",
    "https://www.figma.com/design/ABC/branch/DEF/Shop?node-id=1-2, , DEF/1:2",
    "https://embed.figma.com/design/ABC/Shop?node-id=1-2, , ABC/1:2",
    "https://www.figma.com/embed?url=https%3A%2F%2Fwww.figma.com%2Ffile%2FABC%2FS%3Fnode-id%3D1%253A2, , ABC/1:2"
  })
  void readsIdsAndLinks(String frame, String file, String expected) {
    assertThat(FrameId.parse(frame, file)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "https://www.figma.com/design/ABC/Shop, , Copy link to selection",
    "1:2, , file is not known",
    "1:2, ../up, not a Figma file key",
    "../1:2, KEY, names no Figma layer"
  })
  void saysWhatIsWrong(String frame, String file, String message) {
    assertThatThrownBy(() -> FrameId.parse(frame, file)).hasMessageContaining(message);
  }
}
