package dev.specgate.reporter.folder;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.run.Shard;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the folders of one run together again. */
public final class Shards {
  private Shards() {}

  /** Each path is a result folder, or holds several, as a download of artifacts does. */
  public static List<ResultFolder> find(List<Path> paths) {
    List<ResultFolder> folders = new ArrayList<>();
    for (Path path : paths) {
      ResultFolder folder = new ResultFolder(path);
      List<ResultFolder> inside = folder.hasResult() ? List.of() : inside(path);
      folders.addAll(inside.isEmpty() ? List.of(folder) : inside);
    }
    return folders;
  }

  /**
   * Never throws: a folder that is unsound, missing, doubled or from another commit makes the
   * result an error, which keeps the screens of the others.
   *
   * @param head the commit that the host says the run was for
   * @param fallback stands in when no folder can be read
   */
  public static Report merge(
      List<ResultFolder> folders, @Nullable String head, Supplier<Origin> fallback) {
    List<Fault> faults = new ArrayList<>();
    SortedMap<Integer, Report> shards = new TreeMap<>();
    for (ResultFolder folder : folders) {
      try {
        Report report = folder.read();
        requireFit(folder, report.run(), shards, head);
        shards.put(report.run().shard().index(), report);
      } catch (Fault fault) {
        faults.add(fault);
      }
    }
    if (shards.isEmpty()) {
      Run run = Run.of(fallback.get(), Shard.WHOLE, Scope.of(List.of()), Accepted.NOTHING);
      return new Report(Result.failed(faults.getFirst()), run, Crops.NONE);
    }
    Collection<Report> parts = shards.values();
    Run first = parts.iterator().next().run();
    List<ScreenResult> screens =
        parts.stream().flatMap(p -> p.result().screens().stream()).toList();
    ScreenResult.Problem problem =
        Stream.of(
                faults.stream().map(ScreenResult.Problem::of),
                parts.stream().flatMap(part -> Stream.ofNullable(part.result().error())),
                gap(shards, screens).map(ScreenResult.Problem::of).stream())
            .flatMap(Function.identity())
            .findFirst()
            .orElse(null);
    return new Report(
        Result.of(screens).stoppedBy(problem),
        Run.of(first.origin(), Shard.WHOLE, first.scope(), first.accepted())
            .withContract(first.contract())
            .withOnMain(parts.stream().flatMap(part -> part.run().onMain().stream()).toList()),
        parts.stream().map(Report::crops).reduce(Crops.NONE, Crops::and));
  }

  private static void requireFit(
      ResultFolder folder, Run run, Map<Integer, Report> earlier, @Nullable String head) {
    String measured = run.origin().head();
    if (head != null && measured != null && !head.equals(measured)) {
      throw Fault.input(
          "%s is for commit %s, and this build is for %s. Publish the folders of this build."
              .formatted(folder.path(), Plain.line(measured, 40), head));
    }
    for (Report other : earlier.values()) {
      Run twin = other.run();
      if (!twin.origin().project().equals(run.origin().project())
          || !Objects.equals(twin.origin().head(), measured)
          || twin.shard().count() != run.shard().count()) {
        throw Fault.input(
            folder.path()
                + " is from another project, commit or number of shards than the folders before it."
                + " Publish each run by itself.");
      }
    }
    if (earlier.containsKey(run.shard().index())) {
      throw Fault.input(
          "%s is a duplicate of shard %s. Give each shard once, and each job its own --shard."
              .formatted(folder.path(), run.shard().label()));
    }
  }

  private static Optional<Fault> gap(
      SortedMap<Integer, Report> shards, List<ScreenResult> screens) {
    int count = shards.values().iterator().next().run().shard().count();
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !shards.containsKey(index))
            .mapToObj(index -> new Shard(index, count).label())
            .toList();
    if (!missing.isEmpty()) {
      return Optional.of(
          Fault.infrastructure(
              "The result of shard "
                  + Words.list(missing)
                  + " is missing, so some screens were not compared. Run that job again."));
    }
    Set<String> checked = screens.stream().map(ScreenResult::name).collect(Collectors.toSet());
    List<String> unchecked =
        shards.values().stream()
            .flatMap(part -> part.run().scope().selected().stream())
            .filter(name -> !checked.contains(name))
            .distinct()
            .toList();
    return unchecked.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Fault.infrastructure(
                "No shard compared "
                    + Words.list(unchecked)
                    + ". The shards must have selected different screens; run them all again."));
  }

  private static List<ResultFolder> inside(Path parent) {
    try {
      return Draft.list(parent).stream()
          .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
          .map(ResultFolder::new)
          .filter(ResultFolder::hasResult)
          .toList();
    } catch (IOException noFolder) {
      return List.of();
    }
  }
}
