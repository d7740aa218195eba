package dev.specgate.cli;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.map.MapEdit;
import dev.specgate.engine.design.map.Proposal;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Proposes the key map by pairing Figma layers with the page's elements.",
    footer = {"Example:", "  specgate map checkout mobile --write"})
final class MapCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Mixin Selection selection = new Selection();
  @Mixin Offline offline = new Offline();
  @Mixin Output output = new Output();

  @Option(names = "--write", description = "Put the proposed keys into the config.")
  boolean write;

  MapCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Project project = wiring.project();
    Designing designing = new Designing(wiring);
    List<Target> targets = designing.designed(selection.of(project));
    Designs designs = designing.verify(targets, offline.on, false).designs();
    Map<Target, Proposal> proposals = new LinkedHashMap<>();
    for (Target target : targets) {
      Brief brief = Brief.of(project.config(), target);
      FrameId frame = FrameId.of(project.config(), target).orElseThrow();
      proposals.put(
          target,
          wiring
              .visits()
              .visit(target, page -> Proposal.of(target, designs.design(frame), brief, page)));
    }
    if (write) {
      proposals.forEach((target, proposal) -> MapEdit.apply(project, target, proposal.map()));
    }
    output.print(wiring, Map.of("screens", proposals.values()), () -> text(proposals));
    return 0;
  }

  private String text(Map<Target, Proposal> proposals) {
    List<String> lines = new ArrayList<>();
    proposals.forEach((target, proposal) -> {
      lines.add(
          target.name()
              + ": "
              + proposal.pairs().size()
              + " of "
              + proposal.significant()
              + " significant layers paired, "
              + Words.count(proposal.map().size(), "key")
              + ".");
      if (!write) {
        lines.add("\"map\": {");
        proposal.map().forEach((key, entry) -> lines.add("  " + MapEdit.member(key, entry) + ","));
        lines.add("}");
      }
      proposal
          .unsure()
          .forEach(match ->
              lines.add(
                  "Unsure: \""
                      + match.name()
                      + "\" ("
                      + match.node()
                      + ") may be "
                      + match.selector()));
      proposal
          .unpaired()
          .forEach(
              match -> lines.add("No element: \"" + match.name() + "\" (" + match.node() + ")"));
      target.view().map().keySet().stream()
          .filter(key -> !proposal.map().containsKey(key))
          .forEach(key -> lines.add("Leads nowhere, so correct or remove it: " + key));
    });
    lines.add(
        write
            ? "Written to " + Project.CONFIG + ". Next: specgate verify"
            : "To put this into the config, repeat the command with --write.");
    return lines.stream()
        .map(line -> (line.startsWith(" ") ? "  " : "") + Plain.line(line.strip()) + "\n")
        .collect(Collectors.joining());
  }
}
