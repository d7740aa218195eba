package dev.specgate.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aReaderNeverSeesHalfAFile() throws IOException {
    Path file = folder.resolve("new/lock.json");
    int size = 1 << 18;
    AtomicFile.write(file, new byte[size]);
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 50).forEach(i -> AtomicFile.write(file, new byte[size])));
    do {
      assertThat(Files.readAllBytes(file).length).isEqualTo(size);
    } while (!writer.isDone());
    writer.join();
    assertThat(file.getParent().toFile().list()).containsExactly("lock.json");
  }

  @Test
  void aFailedWriteIsAFaultAndLeavesNoDraft() {
    AtomicFile.write(folder.resolve("taken/file"), "kept");
    assertThatThrownBy(() -> AtomicFile.write(folder.resolve("taken"), "text"))
        .isInstanceOf(Fault.class)
        .hasMessageContaining("Cannot write");
    assertThat(folder.toFile().list()).containsExactly("taken");
  }
}
