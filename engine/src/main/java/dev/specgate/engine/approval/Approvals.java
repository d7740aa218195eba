package dev.specgate.engine.approval;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.store.JsonFile;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A project's committed approvals. */
public record Approvals(int schema, List<Approval> approvals) {
  public static final String PATH = Project.FOLDER + "/approvals.json";
  private static final int SCHEMA = 1;
  private static final Approvals NONE = new Approvals(SCHEMA, List.of());

  /** Keeps one of two that match the same finding, as a merge of two branches can leave. */
  public Approvals {
    schema = JsonFile.requireSchema(schema, SCHEMA);
    Map<String, Approval> byId = new LinkedHashMap<>();
    requireNonNullElse(approvals, List.<Approval>of())
        .forEach(approval -> byId.put(approval.id(), approval));
    approvals =
        byId.values().stream()
            .sorted(
                Comparator.comparing(Approval::capture)
                    .thenComparing(Approval::selector)
                    .thenComparing(Approval::property))
            .toList();
  }

  public static Approvals of(Project project) {
    Path file = project.root().resolve(PATH);
    return Files.exists(file) ? UserJson.read(file, PATH, Approvals.class) : NONE;
  }

  /** Replaces the reason of one that is there already. */
  public static void add(Project project, Approval approval) {
    edit(project, all -> Stream.concat(all.stream(), Stream.of(approval)).toList());
  }

  /** Removes all of them, or none when an id is unknown. */
  public static void revoke(Project project, List<String> ids) {
    edit(
        project,
        all -> {
          for (String id : ids) {
            if (all.stream().noneMatch(approval -> approval.id().equals(id))) {
              throw Fault.input(
                  "No approval has the id \"" + id + "\". To see them: specgate approvals list");
            }
          }
          return all.stream().filter(approval -> !ids.contains(approval.id())).toList();
        });
  }

  /**
   * The verdict on the causes that no approval covers. They are taken out before {@code blame}
   * merges them, so approving one element of a rule leaves the others.
   */
  public ScreenResult judge(
      Finding.Kind check,
      Target target,
      LivePage page,
      List<Cause> causes,
      Function<List<Cause>, List<Finding>> blame) {
    List<Approval> unused = new ArrayList<>(approvals);
    unused.removeIf(
        approval -> approval.check() != check || !approval.capture().equals(target.name()));
    List<Cause> active = new ArrayList<>();
    List<ScreenResult.Approved> approved = new ArrayList<>();
    for (Cause cause : causes) {
      Optional<Approval> found =
          unused.stream().filter(approval -> approval.covers(cause, page)).findFirst();
      if (found.isEmpty()) {
        active.add(cause);
      } else {
        Approval approval = found.get();
        unused.remove(approval);
        // An element like it may now lead an active finding, under the id that this one had.
        Finding finding = blame.apply(List.of(cause)).getFirst().withId(approval.id());
        approved.add(new ScreenResult.Approved(approval.id(), approval.reason(), finding));
      }
    }
    return ScreenResult.of(target, blame.apply(active))
        .reviewed(approved, unused.stream().map(Approval::stale).toList());
  }

  /** The lock is a file of its own, since the approvals are replaced and not written in place. */
  private static synchronized void edit(Project project, UnaryOperator<List<Approval>> change) {
    Path file = project.root().resolve(PATH);
    Path guard =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "specgate-" + Digest.of(System.getProperty("user.name") + file) + ".lock");
    try (FileChannel channel =
        FileChannel.open(guard, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      channel.lock();
      AtomicFile.write(
          file, JsonFile.text(new Approvals(SCHEMA, change.apply(of(project).approvals))));
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Cannot lock " + guard + " (" + e + "). Check the temporary folder's permissions.", e);
    }
  }
}
