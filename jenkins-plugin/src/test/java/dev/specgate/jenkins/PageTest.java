package dev.specgate.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Result;
import hudson.model.Run;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import jenkins.model.Jenkins;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlImage;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;

/** The pages of a job that was clean and then drifted, as they are after a restart. */
class PageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  private static Controller controller;
  private static String job;

  @BeforeAll
  static void buildAndRestart(@TempDir Path home, @TempDir Path work) throws Throwable {
    controller = Controller.start(home);
    controller.install("real", Shop.SPECGATE_HOME);
    Shop shop = Shop.accepted(work.resolve("shop"));
    var step = new SpecgateStep();
    step.setInstallation("real");
    FreeStyleProject project = controller.freestyle(shop.root(), step);
    job = project.getUrl();
    controller.buildAndAssertSuccess(project);
    shop.drift().append("site/checkout.css", "h1::after { content: '" + MARKUP + "'; }");
    controller.buildAndAssertStatus(Result.FAILURE, project);
    controller.after();

    controller = Controller.start(home);
    controller.jenkins.setSecurityRealm(controller.createDummySecurityRealm());
    controller.jenkins.setAuthorizationStrategy(
        new MockAuthorizationStrategy()
            .grant(Jenkins.READ)
            .everywhere()
            .toAuthenticated()
            .grant(Item.READ)
            .everywhere()
            .to("reader", "member")
            .grant(Run.ARTIFACTS)
            .everywhere()
            .to("member"));
  }

  @AfterAll
  static void stop() throws Exception {
    controller.after();
  }

  /** Field case 41: a content security policy has nothing here to block. */
  @Test
  void showsCausesAndCropsWithNothingInline() throws Exception {
    DomNode report = as("member").goTo(job + "2/specgate/").querySelector(".specgate-report");

    assertThat(report.asNormalizedText()).contains("padding-top", "40px", "site/checkout.css:");
    assertThat(report.querySelectorAll("script, style, [style]:not(svg *), [src^='data:']"))
        .isEmpty();
    List<HtmlImage> crops = report.getByXPath(".//img");
    assertThat(crops)
        .hasSizeGreaterThan(1)
        .allSatisfy(crop ->
            assertThat(ImageIO.read(crop.getWebResponse(true).getContentAsStream()).getWidth())
                .isPositive());
  }

  @Test
  void keepsPageTextAsText() throws Exception {
    HtmlPage page = as("member").goTo(job + "2/specgate/");

    assertThat(page.asNormalizedText()).contains("<img src=x");
    assertThat(page.querySelectorAll("img[onerror]")).isEmpty();
  }

  @Test
  void summarisesTheBuildAndTrendsTheJob() throws Exception {
    assertThat(as("member").goTo(job + "1/").asNormalizedText())
        .contains("UI gate: 2 screens clean");
    assertThat(as("member").goTo(job).querySelectorAll(".specgate-trend a"))
        .extracting(bar -> bar.getAttributes().getNamedItem("title").getNodeValue())
        .containsExactly("#1: clean", "#2: drift");
  }

  @Test
  void servesOnlyPicturesAndOnlyToThoseWhoMaySeeTheJob() throws Exception {
    String page = job + "2/specgate/";
    String crop =
        page
            + as("member")
                .goTo(page)
                .<HtmlImage>querySelector(".specgate-crops img")
                .getSrcAttribute();
    String download = crop.replace("crop?", "download?");

    as("member").goTo(download, "application/zip");
    as("member").assertFails(crop.replaceFirst("path=.*", "path=index.html"), 404);
    as("member").assertFails(crop.replaceFirst("report=", "report=x"), 404);
    System.setProperty("hudson.security.ArtifactsPermission", "true");
    try {
      for (String url : List.of(page, crop, download)) {
        as("stranger").assertFails(url, 404);
        as("reader").assertFails(url, 403);
      }
    } finally {
      System.clearProperty("hudson.security.ArtifactsPermission");
    }
  }

  private static JenkinsRule.WebClient as(String user) {
    return controller.createWebClient().withJavaScriptEnabled(false).withBasicCredentials(user);
  }
}
