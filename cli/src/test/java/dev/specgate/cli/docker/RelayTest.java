package dev.specgate.cli.docker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("AddressSelection")
class RelayTest {
  @Test
  @SuppressWarnings("try")
  void leadsFromIpv4ToAnAppThatListensOnIpv6Alone() throws IOException {
    try (ServerSocket app = onIpv6();
        Relay relay = new Relay(List.of(app.getLocalPort()));
        Socket browser = new Socket("127.0.0.1", app.getLocalPort())) {
      // The relay's look at whether the app is there.
      app.accept().close();
      browser.getOutputStream().write("request".getBytes(UTF_8));
      browser.shutdownOutput();

      try (Socket served = app.accept()) {
        assertThat(served.getInputStream().readAllBytes()).asString(UTF_8).isEqualTo("request");
        served.getOutputStream().write("page".getBytes(UTF_8));
      }
      assertThat(browser.getInputStream()).hasContent("page");
    }
  }

  private static ServerSocket onIpv6() {
    try {
      return new ServerSocket(0, 5, InetAddress.getByName("::1"));
    } catch (IOException _) {
      return abort("This machine has no IPv6 loopback");
    }
  }
}
