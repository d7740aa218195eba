package dev.specgate.cli.docker;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Offers on 127.0.0.1 the ports that listen on ::1 alone, as Vite's does on a Mac. A container in a
 * virtual machine reaches only the former.
 */
@SuppressWarnings("AddressSelection") // Both are literals.
final class Relay implements AutoCloseable {
  private static final String V4 = "127.0.0.1";
  private static final String V6 = "::1";

  private interface Work {
    void run() throws IOException;
  }

  private final List<ServerSocket> listeners = new ArrayList<>();

  Relay(Collection<Integer> ports) throws IOException {
    for (int port : ports) {
      if (answers(V6, port) && !answers(V4, port)) {
        ServerSocket listener = new ServerSocket();
        listeners.add(listener);
        listener.bind(new InetSocketAddress(V4, port));
        inBackground(() -> serve(listener));
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (ServerSocket listener : listeners) {
      listener.close();
    }
  }

  private static void serve(ServerSocket listener) throws IOException {
    while (true) {
      Socket client = listener.accept();
      inBackground(() -> {
        try (client;
            Socket app = new Socket(V6, listener.getLocalPort())) {
          inBackground(() -> {
            client.getInputStream().transferTo(app.getOutputStream());
            app.shutdownOutput();
          });
          app.getInputStream().transferTo(client.getOutputStream());
        }
      });
    }
  }

  private static boolean answers(String address, int port) {
    try {
      new Socket(address, port).close();
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  private static void inBackground(Work work) {
    Thread.ofVirtual()
        .name("relay")
        .start(() -> {
          try {
            work.run();
          } catch (IOException closed) {
            // One end has gone, and the browser reports what that costs the page.
          }
        });
  }
}
