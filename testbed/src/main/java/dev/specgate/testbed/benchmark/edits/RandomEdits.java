package dev.specgate.testbed.benchmark.edits;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.SampleSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws random edits, labels them by screenshots, and scores what guard says of each. */
@Command(name = "edits", description = "Scores guard on seeded random edits to six sites.")
public final class RandomEdits implements Callable<Integer> {
  @Parameters(
      paramLabel = "NAME",
      description =
          "A case, such as 1-42 for edit 42 of seed 1, or a site: material, volt, uikit, spectre,"
              + " win98 or admin-lte. All when left out.")
  List<String> names = new ArrayList<>();

  @Option(names = "--seed", description = "Which series of edits (default 1).")
  int seed = 1;

  @Option(names = "--count", description = "How many edits, over all sites (default 600).")
  int count = 600;

  @Option(names = "--missed", description = "Only the cases that were missed when last run.")
  boolean onlyMissed;

  @Option(names = "--labels", description = "Only label the edits.")
  boolean onlyLabels;

  @Option(names = "--relabel", description = "Take the screenshots again, despite the cache.")
  boolean relabel;

  @Option(names = "--no-pictures", description = "Run with \"pictures\": false.")
  boolean noPictures;

  @Option(names = "--specgate", paramLabel = "FILE", description = "Another command to score.")
  Path specgate = Workspace.checkout().resolve("specgate");

  @Option(
      names = "--keep",
      paramLabel = "FOLDER",
      description = "Make one case's repository in this new folder, and leave the edit in place.")
  @Nullable Path keep;

  @Option(names = "--batch", description = "Edits for each guard process (default 1).")
  int batch = 1;

  @Option(names = "--jobs", description = "Sites to work on at once (default 2).")
  int jobs = 2;

  @Option(names = "--verbose", description = "Print every case, not only the misses.")
  boolean verbose;

  /** A case that is still to be drawn. */
  private record Id(int seed, int number) {}

  /** One site's share of a run. */
  private record Results(List<LabelledCase> cases, List<Answer> answers) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Id> chosen = chosen();
    if (keep != null && (chosen.size() != 1 || batch != 1 || Files.exists(keep))) {
      throw Fault.input("--keep needs one case, such as 1-42, and a folder that does not exist.");
    }
    // Not under target/, where another run or a `mvn clean` would change a site that is in use.
    Path scratch = Files.createTempDirectory("specgate-edits");
    List<Results> results;
    try {
      results = runSites(chosen, scratch);
    } finally {
      Folders.delete(scratch);
    }
    Scorecard.printLabels(results.stream().flatMap(site -> site.cases().stream()).toList());
    if (onlyLabels) {
      return 0;
    }
    List<Answer> answers =
        results.stream()
            .flatMap(site -> site.answers().stream())
            .sorted(Comparator.comparing(Answer::grade))
            .toList();
    boolean met = Scorecard.printAnswers(answers);
    Path misses = home().resolve("misses.txt");
    Folders.write(
        misses,
        answers.stream()
            .filter(answer -> answer.grade().isMiss())
            .map(Answer::describe)
            .collect(joining("\n")));
    System.out.println("The misses of this run are in " + misses);
    return met ? 0 : 1;
  }

  private List<Id> chosen() {
    List<Id> ids = new ArrayList<>();
    List<SampleSite> sites =
        new ArrayList<>(names.isEmpty() ? List.of(SampleSite.values()) : List.of());
    for (String name : names) {
      if (name.matches("\\d{1,9}-[1-9]\\d{0,8}")) {
        String[] parts = name.split("-", 2);
        ids.add(new Id(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
      } else {
        sites.add(
            Stream.of(SampleSite.values())
                .filter(site -> site.label().equals(name))
                .findFirst()
                .orElseThrow(
                    () -> Fault.input("Unknown case or site \"" + name + "\". See --help.")));
      }
    }
    IntStream.rangeClosed(1, count)
        .filter(number -> sites.contains(Case.siteOf(number)))
        .forEach(number -> ids.add(new Id(seed, number)));
    List<Id> chosen =
        ids.stream()
            .distinct()
            .filter(id -> !onlyMissed || Files.exists(missFile(Case.id(id.seed(), id.number()))))
            .toList();
    if (chosen.isEmpty()) {
      throw Fault.input("No case matches" + (onlyMissed ? " and was missed." : "."));
    }
    return chosen;
  }

  private List<Results> runSites(List<Id> chosen, Path scratch) throws InterruptedException {
    Map<SampleSite, List<Id>> bySite =
        chosen.stream().collect(groupingBy(id -> Case.siteOf(id.number()), TreeMap::new, toList()));
    try (ExecutorService threads = Executors.newFixedThreadPool(jobs)) {
      List<Future<Results>> running = new ArrayList<>();
      bySite.forEach((site, ids) ->
          running.add(threads.submit(() -> run(site, ids, scratch.resolve(site.label())))));
      List<Results> results = new ArrayList<>();
      for (Future<Results> site : running) {
        try {
          results.add(site.get());
        } catch (ExecutionException e) {
          threads.shutdownNow();
          throw e.getCause() instanceof Fault fault
              ? fault
              : new IllegalStateException(e.getCause());
        }
      }
      return results;
    }
  }

  private Results run(SampleSite site, List<Id> ids, Path scratch) throws IOException {
    SiteCases source = new SiteCases(site, scratch.resolve("site"));
    List<LabelledCase> cases =
        source.label(ids.stream().map(id -> source.draw(id.seed(), id.number())).toList(), relabel);
    if (onlyLabels) {
      cases.stream().filter(_ -> verbose).map(LabelledCase::describe).forEach(System.out::println);
      return new Results(cases, List.of());
    }
    Path root = keep == null ? scratch.resolve("repository") : keep.toAbsolutePath();
    Workspace workspace = new Workspace(Files.createDirectories(root));
    workspace.git("init", "-q", "-b", "main");
    GuardRunner runner =
        new GuardRunner(
            workspace,
            new GuardRunner.Settings(specgate.toAbsolutePath(), !noPictures),
            source.folder(),
            cases);
    List<Answer> answers = new ArrayList<>();
    for (List<LabelledCase> some : cases.stream().gather(Gatherers.windowFixed(batch)).toList()) {
      for (Answer answer :
          batch == 1 ? List.of(runner.guard(some.getFirst())) : runner.guardTogether(some)) {
        report(answer);
        answers.add(answer);
      }
    }
    return new Results(cases, answers);
  }

  private void report(Answer answer) throws IOException {
    Path file = missFile(answer.labelled().change().id());
    if (answer.grade().isMiss()) {
      Folders.write(file, answer.screen().toPrettyString());
    } else {
      Files.deleteIfExists(file);
    }
    if (answer.grade().isMiss() || verbose || keep != null) {
      System.out.println(answer.describe());
    }
  }

  private static Path missFile(String id) {
    return home().resolve("missed/" + id + ".json");
  }

  private static Path home() {
    return Workspace.home().resolve("edits");
  }
}
