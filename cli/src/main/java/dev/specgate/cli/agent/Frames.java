package dev.specgate.cli.agent;

import dev.specgate.cli.Designing;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.supplied.Measurements;
import dev.specgate.engine.supplied.SuppliedComparison;
import dev.specgate.engine.supplied.Verdict;
import dev.specgate.engine.tree.Node;
import dev.specgate.figma.Library;
import dev.specgate.reporter.agent.Frame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The questions that need a design and no browser. */
public record Frames(Session session) {
  /** A layer with the frame that it is in. */
  public record Found(Frame frame, Node layer) {}

  /** Whether any frame can be had: from Figma, or else from what is saved. */
  public boolean areAvailable(Library.Renders renders) {
    try {
      Project project = project();
      List<FrameId> frames = Verify.frames(project, project.targets());
      if (new Designing(session.wiring()).source(false) != null) {
        return !frames.isEmpty();
      }
      Library saved = new Library(project.root(), null, renders, Library.Freshness.PREFERRED);
      return frames.stream().anyMatch(frame -> has(saved, frame));
    } catch (Fault unusableConfig) {
      return false;
    }
  }

  public Verdict compare(List<Target> chosen, Measurements measurements) {
    Target target = only(chosen);
    Design design = session.library(Library.Renders.NONE).design(frameOf(target));
    return SuppliedComparison.of(
        target, design, Brief.of(project().config(), target), measurements);
  }

  /**
   * The frame of the one chosen target, or the layer that {@code node} names by key, id or link. A
   * layer of a chosen frame costs no call of its own.
   */
  public Found find(List<Target> chosen, @Nullable String node, Library.Renders renders) {
    if (node == null) {
      Frame frame = of(only(chosen), renders);
      return new Found(frame, frame.design().root());
    }
    List<Target> designed = new Designing(session.wiring()).designed(chosen);
    List<Target> keyed = designed.stream().filter(t -> mapOf(t).containsKey(node)).toList();
    Target first = keyed.isEmpty() ? designed.getFirst() : only(keyed);
    FrameId wanted = FrameId.parse(mapOf(first).getOrDefault(node, node), frameOf(first).file());
    List<Target> holders =
        (keyed.isEmpty() ? designed : keyed)
            .stream().filter(target -> frameOf(target).file().equals(wanted.file())).toList();
    Library bare = session.library(Library.Renders.NONE);
    bare.prefetch(Verify.frames(project(), holders));
    Frame frame =
        holders.stream()
            .filter(target -> has(bare, frameOf(target)))
            .filter(target -> layerIn(of(target, Library.Renders.NONE), wanted).isPresent())
            .findFirst()
            .map(target -> of(target, renders))
            .orElseGet(() -> new Frame(session.library(renders).design(wanted), Map.of()));
    return new Found(frame, layerIn(frame, wanted).orElse(frame.design().root()));
  }

  Frame of(Target target, Library.Renders renders) {
    return new Frame(session.library(renders).design(frameOf(target)), mapOf(target));
  }

  private Target only(List<Target> chosen) {
    List<Target> designed = new Designing(session.wiring()).designed(chosen);
    if (designed.size() > 1) {
      throw Fault.input(
          "Name one screen and its viewport. These have a design: "
              + designed.stream().map(Target::name).collect(Collectors.joining(", "))
              + ".");
    }
    return designed.getFirst();
  }

  private static Optional<Node> layerIn(Frame frame, FrameId id) {
    return frame.layers().filter(layer -> Design.id(layer).equals(id.node())).findFirst();
  }

  private static boolean has(Library library, FrameId frame) {
    try {
      library.design(frame);
      return true;
    } catch (Fault fault) {
      return false;
    }
  }

  private FrameId frameOf(Target target) {
    return FrameId.of(project().config(), target).orElseThrow();
  }

  private Map<String, String> mapOf(Target target) {
    return Brief.of(project().config(), target).map();
  }

  private Project project() {
    return session.wiring().project();
  }
}
