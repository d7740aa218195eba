package dev.specgate.cli.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.cli.Wiring;
import dev.specgate.cli.agent.Answer;
import dev.specgate.cli.agent.Frames;
import dev.specgate.cli.agent.Round;
import dev.specgate.cli.agent.Session;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.supplied.Element;
import dev.specgate.engine.supplied.Measurements;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tolerance.Tolerance;
import dev.specgate.figma.Library.Renders;
import dev.specgate.reporter.agent.LayerPicture;
import dev.specgate.reporter.agent.Outline;
import dev.specgate.reporter.agent.SuppliedText;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What each tool does with its arguments. */
record Tools(Wiring wiring, Session session) {
  private static final int LEAST_BUDGET = 300;
  private static final int USUAL_BUDGET = 3000;
  private static final int MOST_BUDGET = 50_000;

  record VerifyUi(@Nullable String screen, @Nullable String viewport, boolean restart) {}

  record VerifyMeasurements(
      @Nullable String screen,
      @Nullable String viewport,
      List<Element> elements,
      Map<Scale, Tolerance> tolerances) {}

  record ReadDesign(
      @Nullable String screen,
      @Nullable String viewport,
      @Nullable String node,
      int skip,
      Integer budget) {
    ReadDesign {
      budget = requireNonNullElse(budget, USUAL_BUDGET);
      if (budget < LEAST_BUDGET || budget > MOST_BUDGET || skip < 0) {
        throw Fault.input(
            "\"budget\" must be from %d to %d, and \"skip\" 0 or more."
                .formatted(LEAST_BUDGET, MOST_BUDGET));
      }
    }
  }

  record DesignPicture(@Nullable String screen, @Nullable String viewport, @Nullable String node) {}

  List<Tool<?>> all() {
    Frames frames = new Frames(session);
    return List.of(
        new Tool<>("verify_ui", VerifyUi.class, () -> true, this::verifyUi),
        new Tool<>(
            "verify_measurements",
            VerifyMeasurements.class,
            () -> frames.areAvailable(Renders.NONE),
            this::verifyMeasurements),
        new Tool<>(
            "read_design",
            ReadDesign.class,
            () -> frames.areAvailable(Renders.NONE),
            this::readDesign),
        new Tool<>(
            "design_picture",
            DesignPicture.class,
            () -> frames.areAvailable(Renders.ALL),
            this::designPicture));
  }

  /** Whatever is no verdict is a tool error. */
  static CallToolResult result(Answer answer) {
    boolean verdict = answer.outcome() == Outcome.CLEAN || answer.outcome() == Outcome.DRIFT;
    return text(answer.text()).isError(!verdict).build();
  }

  private CallToolResult verifyUi(VerifyUi asked) {
    List<Target> targets = select(asked.screen, asked.viewport);
    if (asked.restart) {
      session.restart();
    }
    return result(new Round(session, Round.Reference.DESIGN).on(targets));
  }

  private CallToolResult verifyMeasurements(VerifyMeasurements asked) {
    Measurements measurements = new Measurements(asked.elements, asked.tolerances);
    List<Target> targets = select(asked.screen, asked.viewport);
    return text(SuppliedText.of(new Frames(session).compare(targets, measurements))).build();
  }

  private CallToolResult readDesign(ReadDesign asked) {
    Frames.Found found =
        new Frames(session).find(select(asked.screen, asked.viewport), asked.node, Renders.NONE);
    return text(Outline.of(found.frame(), found.layer(), asked.skip, asked.budget)).build();
  }

  private CallToolResult designPicture(DesignPicture asked) {
    Frames.Found found =
        new Frames(session).find(select(asked.screen, asked.viewport), asked.node, Renders.ALL);
    String png =
        Base64.getEncoder().encodeToString(LayerPicture.png(found.frame().design(), found.layer()));
    return text(LayerPicture.caption(found.frame().design(), found.layer()))
        .addContent(ImageContent.builder(png, "image/png").build())
        .build();
  }

  /** An agent cannot be expected to have read the config, so a wrong name lists the right ones. */
  private List<Target> select(@Nullable String screen, @Nullable String viewport) {
    Project project = wiring.project();
    try {
      return project.select(screen, viewport);
    } catch (Fault unknown) {
      throw Fault.input(
          unknown.getMessage()
              + " Valid screen/viewport pairs: "
              + project.targets().stream()
                  .map(target -> target.screen() + "/" + target.viewport())
                  .distinct()
                  .collect(Collectors.joining(", "))
              + ".");
    }
  }

  private static CallToolResult.Builder text(String text) {
    return CallToolResult.builder().addTextContent(text).isError(false);
  }
}
