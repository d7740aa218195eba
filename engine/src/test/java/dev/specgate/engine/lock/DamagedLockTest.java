package dev.specgate.engine.lock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import org.junit.jupiter.api.Test;

class DamagedLockTest {
  @Test
  void namesTheLineOnlyWhenItIsKnown() {
    byte[] cutOff = "{\n\"format\": 1,\n\"reason".getBytes(UTF_8);
    byte[] notText = {0, 0, 0, '{', -1, -1, -1, -1};

    assertThatThrownBy(() -> LockFormat.read(cutOff, "a.json"))
        .isInstanceOf(Fault.class)
        .hasMessageStartingWith("a.json is cut off or damaged at line 3. Restore it");
    assertThatThrownBy(() -> LockFormat.read(notText, "a.json"))
        .isInstanceOf(Fault.class)
        .hasMessageStartingWith("a.json is cut off or damaged. Restore it");
  }
}
