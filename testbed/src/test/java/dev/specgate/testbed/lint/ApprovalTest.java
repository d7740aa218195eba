package dev.specgate.testbed.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApprovalTest {
  @TempDir Path folder;

  @Test
  void anApprovalCoversOneElementValueAndViewportUntilItIsRevoked() {
    Scratch shop =
        Shop.in(folder)
            .replace(
                Project.CONFIG,
                "\"desktop\"",
                "\"phone\": { \"width\": 400, \"height\": 600 }, \"desktop\"");
    Shop.accepted(shop);
    Shop.add(
        shop,
        "<p id='one' class='sale'>Sale</p><p id='two' class='sale'>Sale</p>",
        ".sale { color: #7c3aed; }");
    Specgate specgate = shop.specgate();
    String finding =
        specgate.run("lint", "--json").expect(1).findings().getFirst().path("id").asString();
    Map<String, String> before = shop.digests();

    assertThat(specgate.run("approve", finding, "--reason", "Campaign").expect(2).err())
        .contains("--viewport phone", "--viewport desktop");
    specgate.run("approve", finding, "--viewport", "phone", "--reason", " ", "--yes").expect(2);
    specgate.run("approve", "nothing", "--reason", "Campaign", "--yes").expect(2);
    assertThat(
            specgate
                .run("approve", finding, "--viewport", "phone", "--reason", "Campaign")
                .expect(0)
                .out())
        .contains("page/phone", "#one", "#7c3aed", "--yes");
    assertThat(shop.digests()).isEqualTo(before);

    String id =
        specgate
            .run(
                "approve",
                finding,
                "--viewport",
                "phone",
                "--reason",
                "Campaign",
                "--yes",
                "--json")
            .expect(0)
            .json()
            .path("id")
            .asString();
    Run approved = specgate.run("lint", "--json").expect(1);
    assertThat(Shop.rows(approved))
        .containsExactly("p#two color #7c3aed high", "p#one color #7c3aed high");
    assertThat(approved.json().at("/screens/0/approved/0/reason").asString()).isEqualTo("Campaign");
    assertThat(specgate.run("approvals").expect(0).out()).contains(id, "matched");

    shop.replace("app.css", "#7c3aed", "#9333ea");
    assertThat(Shop.rows(specgate.run("lint", "page", "phone", "--json").expect(1)))
        .containsExactly("p#one color #9333ea high");
    assertThat(specgate.run("approvals", "list", "--stale").expect(0).out()).contains(id, "stale");

    specgate.run("approvals", "revoke", id, "unknown").expect(2);
    assertThat(shop.read(Approvals.PATH)).contains("Campaign");
    specgate.run("approvals", "revoke", id).expect(0);
    assertThat(shop.read(Approvals.PATH)).doesNotContain("Campaign");
  }
}
