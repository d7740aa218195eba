package dev.specgate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.git.NewRepository;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.reporter.html.HtmlReport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Runs a whole pull request on a bundled checkout page, offline.")
final class DemoCommand implements Callable<Integer> {
  /** The demo is the same on a CI host as on a laptop, and never reaches a real service. */
  private static final Pattern SERVICES = Pattern.compile("(GITHUB|FIGMA|JENKINS)_.*");

  private final Wiring wiring;
  @Mixin Output output = new Output();

  DemoCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() throws IOException, URISyntaxException {
    Path scratch = Files.createTempDirectory("specgate-demo-").toRealPath();
    DemoProject project = DemoProject.unpack(scratch.resolve("shop"));
    Path result = scratch.resolve("result");
    try (NewRepository git = new NewRepository(project.root())) {
      say("1. On main, accept the checkout page as it is:");
      say(run(project, Map.of(), Outcome.CLEAN, "accept", "--reason", "As designed", "--offline"));
      String base = git.commit("Add the checkout and its locks");

      say("2. On a branch, add one rule to " + DemoProject.STYLESHEET + ":");
      say("   " + DemoProject.DEFECT);
      git.branch("summary-spacing");
      project.addDefect();
      String head = git.commit("Give the summary more room");

      say("3. At the desk, compare the page with its saved Figma design:");
      say(run(project, Map.of(), Outcome.DRIFT, "verify", "checkout", "mobile", "--offline"));

      say("4. In the pull request, \"specgate ci\" fails the check and writes this comment:");
      Map<String, String> job = pullRequest(scratch.resolve("event.json"), base, head);
      run(project, job, Outcome.DRIFT, "ci", "--no-publish", "--out", result.toString());
    }
    String comment = Files.readString(result.resolve("comment.md"));
    Path report = result.resolve(HtmlReport.INDEX);
    output.print(
        wiring,
        Map.of(
            "comment",
            comment,
            "report",
            report.toString(),
            "repository",
            project.root().toString()),
        () ->
            "%s\nReport, with pictures: %s\nRepository: %s\nFor your own app: specgate init --url <its address>\n"
                .formatted(comment, report.toUri(), project.root()));
    return 0;
  }

  /**
   * Runs a real command in the project, and returns it with its output as a terminal shows them.
   */
  private String run(DemoProject project, Map<String, String> job, Outcome due, String... args) {
    Map<String, String> environment = new HashMap<>(wiring.environment());
    environment.keySet().removeIf(SERVICES.asMatchPredicate());
    environment.putAll(job);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int exit;
    try (Wiring inner =
        new Wiring(project.root(), environment, new PrintStream(out, true, UTF_8), wiring.err())) {
      exit = Main.run(inner, args);
    }
    String line =
        Stream.of(args)
            .map(arg -> arg.contains(" ") ? "\"" + arg + "\"" : arg)
            .collect(Collectors.joining(" ", "specgate ", ""));
    if (exit != ExitCode.of(due)) {
      wiring.err().print(out.toString(UTF_8));
      throw Fault.infrastructure(
          "The demo stopped, as " + args[0] + " exited with " + exit + ". See above.");
    }
    return ("$ " + line + "\n" + out.toString(UTF_8).strip()).replaceAll("(?m)^(?=.)", "   ");
  }

  /** What GitHub Actions tells a job about its pull request, less the repository and the token. */
  private static Map<String, String> pullRequest(Path event, String base, String head) {
    AtomicFile.write(
        event,
        """
        {"pull_request": {"number": 1, "base": {"sha": "%s", "ref": "%s"}, "head": {"sha": "%s"}}}
        """
            .formatted(base, NewRepository.MAIN, head));
    return Map.of(
        "GITHUB_ACTIONS", "true",
        "GITHUB_EVENT_NAME", "pull_request",
        "GITHUB_EVENT_PATH", event.toString());
  }

  private void say(String paragraph) {
    (output.json ? wiring.err() : wiring.out()).println(paragraph + "\n");
  }
}
