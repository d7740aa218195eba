package dev.specgate.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.cli.start.Server;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.impact.Impact;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.run.Visits;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;
import dev.specgate.reporter.summary.Words;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Goes through the steps of a run one at a time, so that a failure has a name. Writes nothing. */
final class Checkup {
  enum Status {
    @JsonProperty("ok")
    OK,
    @JsonProperty("note")
    NOTE,
    @JsonProperty("failed")
    FAILED
  }

  /**
   * One step's outcome.
   *
   * @param step config, impact, bridge, browser, app, page or lock
   * @param subject the capture that it concerns, if any
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Item(String step, @Nullable String subject, Status status, String detail) {}

  private final Wiring wiring;
  private final List<Item> items = new ArrayList<>();

  Checkup(Wiring wiring) {
    this.wiring = wiring;
  }

  List<Item> run(Selection selection) {
    String step = "config";
    try {
      Project project = wiring.project();
      List<Target> targets = selection.of(project);
      long screens = targets.stream().map(Target::screen).distinct().count();
      items.add(
          new Item(
              step,
              null,
              Status.OK,
              Words.count(screens, "screen") + ", " + Words.count(targets.size(), "capture")));
      impact(project);
      bridge(project, targets);
      step = "browser";
      Visits visits = wiring.visits();
      Environment here =
          visits.probe().environment().under(project.config().tolerances().driftProfile());
      items.add(new Item(step, null, Status.OK, here.browser() + " on " + here.platform()));
      items.addAll(visits.each(targets, target -> capture(visits, target), Checkup::pageFailed));
      targets.forEach(target -> lock(LockStore.of(project), target, here).ifPresent(items::add));
    } catch (Fault fault) {
      items.add(new Item(step, null, Status.FAILED, fault.getMessage()));
    }
    return items;
  }

  private void impact(Project project) {
    Change change = wiring.change(new Base.Local("HEAD"));
    if (change instanceof Change.Known known) {
      Impact.flaws(project, known)
          .forEach(flaw -> items.add(new Item("impact", null, Status.NOTE, flaw)));
    } else {
      String reason = ((Change.Unknown) change).reason();
      items.add(new Item("impact", null, Status.NOTE, "No screen can be skipped: " + reason + "."));
    }
  }

  private void bridge(Project project, List<Target> targets) {
    if (!new Designing(wiring).isLive()) {
      return;
    }
    List<String> files =
        Verify.frames(project, targets).stream().map(FrameId::file).distinct().toList();
    if (files.isEmpty()) {
      items.add(new Item("bridge", null, Status.NOTE, "No screen has a \"figmaNode\" to read."));
    }
    for (String file : files) {
      try {
        wiring.bridge().revision(file);
        items.add(new Item("bridge", null, Status.OK, "The plugin serves Figma file " + file));
      } catch (Fault fault) {
        items.add(new Item("bridge", null, Status.FAILED, fault.getMessage()));
      }
    }
  }

  private static Item capture(Visits visits, Target target) {
    URI url;
    try {
      url = visits.apps().serve(target.app());
    } catch (Fault fault) {
      return new Item("app", target.name(), Status.FAILED, fault.getMessage());
    }
    try {
      return visits.visit(target, page -> describe(target, page.snapshot()));
    } catch (Fault fault) {
      boolean down = fault.kind() == Fault.Kind.INFRASTRUCTURE && !new Server(url).listens();
      return new Item(down ? "app" : "page", target.name(), Status.FAILED, fault.getMessage());
    }
  }

  private static Item pageFailed(Target target, Fault fault) {
    return new Item("page", target.name(), Status.FAILED, fault.getMessage());
  }

  private static Item describe(Target target, Snapshot snapshot) {
    List<Node> nodes = snapshot.root().flatten();
    String size = Words.count(nodes.stream().filter(node -> !node.isText()).count(), "element");
    if (nodes.size() <= 3 && nodes.stream().noneMatch(Node::isText)) {
      return new Item(
          "page",
          target.name(),
          Status.NOTE,
          "The page looks empty. If it renders late, add a \"waitFor\" step.");
    }
    return snapshot.unseen().isEmpty()
        ? new Item("page", target.name(), Status.OK, size)
        : new Item(
            "page",
            target.name(),
            Status.NOTE,
            size + "; not measured: " + String.join(", ", snapshot.unseen()));
  }

  /** A lock is no part of capturing, so its faults never fail the check. */
  private static Optional<Item> lock(LockStore locks, Target target, Environment here) {
    String problem;
    try {
      problem =
          locks
              .read(target)
              .map(lock -> unfit(lock, target, here))
              .orElse("No lock yet. Run: specgate accept --reason \"<why>\"");
    } catch (Fault fault) {
      problem = fault.getMessage();
    }
    return problem.isEmpty()
        ? Optional.empty()
        : Optional.of(new Item("lock", target.name(), Status.NOTE, problem));
  }

  private static String unfit(Lock lock, Target target, Environment here) {
    List<String> stale = lock.staleFor(target);
    if (!stale.isEmpty()) {
      return "Stale: " + String.join(", ", stale) + ". Accept the screen again.";
    }
    return lock.environment().against(here).stream()
        .map(field ->
            "Locked with " + field.field() + " " + field.want() + ", not " + field.got() + ".")
        .collect(Collectors.joining(" "));
  }
}
