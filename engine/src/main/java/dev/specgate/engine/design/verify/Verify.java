package dev.specgate.engine.design.verify;

import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.blame.Blame;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Check;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A page against its design. */
public record Verify(Project project, Designs designs, Blame blame, boolean pixels)
    implements Check {
  /** Whether the config gives the target a design. */
  public static boolean covers(Target target) {
    return target.view().figmaNode() != null && target.state() == null;
  }

  /** The frames of those targets that have one. */
  public static List<FrameId> frames(Project project, List<Target> targets) {
    return targets.stream()
        .flatMap(target -> FrameId.of(project.config(), target).stream())
        .toList();
  }

  /** Passes a target with no design, so that one capture can serve several checks. */
  @Override
  public ScreenResult on(Target target, LivePage page) {
    Optional<Design> design = design(target);
    if (design.isEmpty()) {
      return ScreenResult.of(target, List.of());
    }
    DesignComparison comparison = compare(design.get(), target, page).with(page, pixels);
    Path lock = LockStore.of(project).file(target);
    return Approvals.of(project)
        .judge(
            Finding.Kind.VERIFY,
            target,
            page,
            comparison.causes(),
            causes -> blame.findings(Finding.Kind.VERIFY, causes, page, lock))
        .noting(page.snapshot().unseen(), comparison.notices());
  }

  /** The browser takes its picture meanwhile. Should that fail, the pixel pass asks again. */
  private DesignComparison compare(Design design, Target target, LivePage page) {
    CompletableFuture<?> picture =
        pixels && design.needsRender()
            ? CompletableFuture.runAsync(page::picture).exceptionally(failure -> null)
            : CompletableFuture.completedFuture(null);
    try {
      return DesignComparison.of(
          design, page.snapshot().root(), Brief.of(project.config(), target));
    } finally {
      picture.join();
    }
  }

  public Optional<Design> design(Target target) {
    return FrameId.of(project.config(), target).map(designs::design);
  }
}
