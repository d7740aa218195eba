package dev.specgate.engine.approval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Names;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One reviewed finding. It matches nothing that differs in any field but the reason and the key.
 *
 * @param key the element's short name, for readers
 * @param design the value that the design had, so that a new design asks for a new review
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Approval(
    Finding.Kind check,
    String screen,
    String viewport,
    @Nullable String state,
    String key,
    String selector,
    String property,
    String value,
    @Nullable String design,
    String reason) {

  public Approval {
    if (Stream.of(check, screen, viewport, selector, property, value).anyMatch(Objects::isNull)) {
      throw Fault.input(
          "An approval needs \"check\", \"screen\", \"viewport\", \"selector\", \"property\" and \"value\". Remove it and run specgate approve again.");
    }
    if (!check.approvable()) {
      throw Fault.input(
          "Only findings of lint and verify can be approved. For an intended change, run: specgate accept --reason \"<why>\"");
    }
    if (requireNonNullElse(reason, "").isBlank()) {
      throw Fault.input("An approval needs a reason. Say why this value is right here.");
    }
    key = requireNonNullElse(key, selector);
  }

  public static Approval of(ScreenResult screen, Finding finding, String reason) {
    return new Approval(
        finding.kind(),
        screen.screen(),
        screen.viewport(),
        screen.state(),
        finding.key(),
        finding.selector(),
        finding.property(),
        finding.got(),
        finding.kind() == Finding.Kind.VERIFY ? finding.want() : null,
        reason);
  }

  /** Made from what it matches, so that editing the reason keeps it. */
  public String id() {
    return Digest.of(String.join("\0", check.name(), capture(), selector, property, value, design));
  }

  /** As people read it: {@code checkout/mobile}. */
  public String capture() {
    return screen + "/" + viewport + (state == null ? "" : "/" + state);
  }

  /** False once its screen, viewport or state has left the config. */
  public boolean hasScreenIn(Project project) {
    return project.targets().stream().anyMatch(target -> target.name().equals(capture()));
  }

  /** The selector comes last, since it is a question to the browser. */
  boolean covers(Cause cause, LivePage page) {
    return property.equals(cause.property())
        && value.equals(Names.shorten(cause.got(), Finding.LONGEST_VALUE))
        && (design == null || design.equals(Names.shorten(cause.want(), Finding.LONGEST_VALUE)))
        && selector.equals(
            cause.gotNode() == null ? Names.selector(cause.node()) : page.selector(cause.node()));
  }

  ScreenResult.Stale stale() {
    return new ScreenResult.Stale(id(), key, property, value, reason);
  }
}
