package dev.specgate.testbed.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.reporter.agent.AgentText;
import dev.specgate.reporter.agent.Tokens;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.agent.McpClient;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.checkout.Mutation;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each defect is repaired from the answer's text, on one warm server. Prints the token counts. */
class RepairTest {
  private static final Table TOKENS = new Table("Defect", "Tokens", "Tokens of the pass");
  private static Scratch checkout;
  private static McpClient client;

  @BeforeAll
  static void start(@TempDir Path folder) {
    checkout = Checkout.in(folder);
    client = Clients.of(checkout.specgate());
  }

  @AfterAll
  static void stop() throws IOException {
    client.close();
    TOKENS.print();
  }

  @BeforeEach
  void restore() {
    checkout.git("checkout", ".");
  }

  @ParameterizedTest
  @MethodSource("defects")
  void aDefectPassesInTheSecondRound(Mutation defect) {
    defect.apply(checkout);
    repair(defect.name());
  }

  @Test
  void allDefectsAtOnceDoToo() {
    defects().forEach(defect -> defect.apply(checkout));
    repair("all ten at once");
  }

  static List<Mutation> defects() {
    return Mutation.of(Mutation.Kind.DEFECT);
  }

  private static void repair(String name) {
    String report = client.call("verify_ui", Clients.MOBILE).text();
    assertThat(report).startsWith("FAIL").contains("Round 1 of 5");
    assertThat(Tokens.count(report)).isLessThan(AgentText.BUDGET);

    new Repairer(checkout).follow(report);

    String second = client.call("verify_ui", Clients.MOBILE).text();
    assertThat(second).as(report).startsWith("PASS").contains("Round 2 of 5");
    TOKENS.add(name, Tokens.count(report), Tokens.count(second));
  }
}
