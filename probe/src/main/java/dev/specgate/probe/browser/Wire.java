package dev.specgate.probe.browser;

import java.io.IOException;
import java.util.function.Consumer;

/** Carries DevTools messages to a browser and back. */
interface Wire extends AutoCloseable {
  void send(byte[] message) throws IOException;

  /** Hands over each message until the browser is gone, then returns. Runs on its own thread. */
  void listen(Consumer<byte[]> receiver) throws IOException;

  /** Why the browser is gone, as far as is known. */
  String lastWords();

  @Override
  void close();
}
