package dev.specgate.figma.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tree.Names;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.protocols.Protocol;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** The loopback port that plugins join, one for each open Figma file. */
final class Listener extends WebSocketServer {
  /** A plugin's window is sandboxed, so it has no origin of its own. */
  private static final Set<String> ORIGINS = Set.of("null", "https://www.figma.com");

  private static final Duration POLL = Duration.ofMillis(20);
  private static final int CLOSING_MILLIS = 1000;

  private final byte[] token;
  private final CompletableFuture<Boolean> listening = new CompletableFuture<>();
  private final List<Plugin> plugins = new CopyOnWriteArrayList<>();
  private volatile boolean sawWrongToken;

  @SuppressWarnings("AddressSelection") // An address, not a name.
  private Listener(int port, String token) {
    super(
        new InetSocketAddress("127.0.0.1", port),
        1,
        List.of(
            new Draft_6455(
                List.of(), List.of(new Protocol(Pairing.PROTOCOL)), Pairing.MAX_MESSAGE_BYTES)));
    this.token = token.getBytes(UTF_8);
    setDaemon(true);
    setTcpNoDelay(true);
    // Or each run would leave its port unusable for a minute.
    setReuseAddr(true);
  }

  /** Listens on the first of the pairing's ports that is free. */
  static Listener open(Pairing pairing) {
    for (int port : pairing.ports()) {
      Listener listener = new Listener(port, pairing.token());
      listener.start();
      if (listener.listening.join()) {
        return listener;
      }
    }
    throw Fault.infrastructure(
        "The Figma bridge's %d ports from %d are all taken. End another specgate, or move them with: specgate figma bridge --port N"
            .formatted(Pairing.PORTS, pairing.port()));
  }

  /** The plugin in that file, which gets {@code patience} to find this port. */
  Optional<Plugin> await(String file, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    while (true) {
      Optional<Plugin> found = plugins.stream().filter(p -> p.file().equals(file)).findFirst();
      if (found.isPresent() || System.nanoTime() - deadline > 0) {
        return found;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Why no plugin serves the file, and what to do. */
  String absence(String file) {
    if (!plugins.isEmpty()) {
      return "The specgate plugin runs in another Figma file ("
          + plugins.stream()
              .map(p -> p.file().isEmpty() ? "whose key Figma withholds" : p.file())
              .collect(Collectors.joining(", "))
          + "). Run it in file "
          + file
          + ".";
    }
    return sawWrongToken
        ? "A Figma plugin with another pairing token was refused. Run \"specgate figma bridge\", and start the plugin again."
        : "The specgate plugin is not running. In Figma's desktop app, open file "
            + file
            + " and choose Plugins > Development > specgate.";
  }

  void close() {
    try {
      stop(CLOSING_MILLIS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Any web page can reach the loopback, and a sandboxed one has the plugin's origin too. The token
   * comes as a subprotocol, the one header that a browser lets a script set.
   */
  @Override
  public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
      WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
    boolean allowed = ORIGINS.contains(request.getFieldValue("Origin"));
    boolean paired =
        Stream.of(request.getFieldValue("Sec-WebSocket-Protocol").split(","))
            .anyMatch(offer -> MessageDigest.isEqual(token, offer.strip().getBytes(UTF_8)));
    if (!allowed || !paired) {
      sawWrongToken |= allowed;
      throw new InvalidDataException(CloseFrame.POLICY_VALIDATION);
    }
    return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
  }

  @Override
  public void onStart() {
    listening.complete(true);
  }

  @Override
  public void onOpen(WebSocket socket, ClientHandshake request) {
    Plugin plugin =
        new Plugin(Names.shorten(request.getResourceDescriptor().substring(1), 128), socket);
    socket.setAttachment(plugin);
    plugins.add(plugin);
  }

  @Override
  public void onMessage(WebSocket socket, String message) {
    socket.<Plugin>getAttachment().receive(message);
  }

  @Override
  public void onClose(WebSocket socket, int code, String reason, boolean remote) {
    Plugin plugin = socket.getAttachment();
    if (plugin != null) {
      plugins.remove(plugin);
      plugin.fail(
          code == CloseFrame.TOOBIG
              ? Plugin.TOO_LARGE
              : "The Figma plugin disconnected. Start it again in Figma.");
    }
  }

  /** Does not wait for the other side to agree. */
  @Override
  public void onCloseInitiated(WebSocket socket, int code, String reason) {
    onClose(socket, code, reason, false);
  }

  @Override
  public void onError(@Nullable WebSocket socket, Exception e) {
    listening.complete(false);
  }
}
