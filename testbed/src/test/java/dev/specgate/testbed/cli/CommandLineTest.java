package dev.specgate.testbed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
  @TempDir Path folder;

  @Test
  void theProgramStartsOutsideAnyProject() {
    assertThat(Specgate.in(folder).packaged("--version").expect(0).out()).startsWith("specgate ");
  }

  @Test
  void anUnknownCommandIsAnError() {
    assertThat(Scratch.in(folder).specgate().run("gaurd").expect(2).err()).contains("gaurd");
  }
}
