package dev.specgate.figma.bridge;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What specgate and its plugin agree on. Each process listens on a port of its own and the plugin
 * joins them all, so none depends on another.
 *
 * @param port the first of the ports
 */
record Pairing(String token, int port) {
  static final int DEFAULT_PORT = 27431;
  static final int PORTS = 8;

  /** Names the version of the messages, in the WebSocket handshake. */
  static final String PROTOCOL = "specgate-1";

  static final int MAX_MESSAGE_BYTES = 64 << 20;

  private static final int TOKEN_BYTES = 32;
  private static final int LOWEST_PORT = 1024;
  private static final int HIGHEST_PORT = 65536 - PORTS;

  Pairing {
    if (!requireNonNullElse(token, "").matches("\\p{XDigit}{" + 2 * TOKEN_BYTES + "}")) {
      throw Fault.input("The token is damaged. Delete this file, then run: specgate figma bridge");
    }
    if (port < LOWEST_PORT || port > HIGHEST_PORT) {
      throw Fault.input("The port must be from " + LOWEST_PORT + " to " + HIGHEST_PORT + ".");
    }
  }

  static Pairing fresh() {
    byte[] secret = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(secret);
    return new Pairing(HexFormat.of().formatHex(secret), DEFAULT_PORT);
  }

  List<Integer> ports() {
    return IntStream.range(port, port + PORTS).boxed().toList();
  }
}
