package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.blame.Blame;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.run.Check;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks a page against the product's design language, and for faults of layout. */
public final class Lint implements Check {
  static final String ALREADY_LOCKED = " The lock has it too.";

  /** Text wraps a little differently from one machine to the next. */
  private static final double GROWTH = 1;

  private final LintSettings settings;
  private final LockStore locks;
  private final Blame blame;
  private final Rules rules;
  private final Approvals approvals;
  private final Precedents precedents;

  public Lint(
      Project project, Contract contract, LintSettings settings, LockStore locks, Blame blame) {
    this.settings = settings;
    this.locks = locks;
    this.blame = blame;
    this.rules = new Rules(contract, settings);
    this.approvals = Approvals.of(project);
    this.precedents = new Precedents(project.targets(), locks);
  }

  @Override
  public ScreenResult on(Target target, LivePage page) {
    Survey survey = Survey.of(page, settings);
    Baseline baseline = new Baseline(() -> locks.read(target), survey.root());
    List<Lead> leads =
        new ArrayList<>(new Departures(rules, settings, precedents, page, baseline).in(survey));
    leads.addAll(layout(survey, target.view(), baseline));
    LivePage asked = Lead.followed(leads, page);
    return gated(
        approvals
            .judge(
                Finding.Kind.LINT,
                target,
                page,
                leads.stream().map(Lead::cause).toList(),
                causes -> blame.findings(Finding.Kind.LINT, causes, asked, locks.file(target)))
            .noting(List.of(), rules.notices()));
  }

  private List<Lead> layout(Survey survey, Viewport view, Baseline baseline) {
    List<Flaw> flaws =
        Flaw.in(
            survey,
            view,
            node -> {
              Node twin = baseline.twin(node);
              return twin != null && twin.box().right() > 1 && twin.box().x() < view.width() - 1;
            });
    Node lock = flaws.isEmpty() ? null : baseline.root();
    List<Flaw> locked = lock == null ? List.of() : Flaw.in(Survey.of(lock), view, node -> false);
    List<Lead> leads = new ArrayList<>();
    for (Flaw flaw : flaws) {
      Node twin = baseline.twin(flaw.node());
      boolean old =
          locked.stream()
              .anyMatch(before ->
                  before.kind() == flaw.kind()
                      && before.node().equals(twin)
                      && flaw.excess() <= before.excess() + GROWTH);
      Severity severity =
          old && settings.failOn() == LintSettings.FailOn.NEW ? Severity.LOW : flaw.severity();
      // With the excess as its value, an approval ends when the flaw grows.
      double excess = Math.rint(flaw.excess());
      leads.add(
          new Lead(
              new Cause(
                  twin,
                  flaw.node(),
                  flaw.kind().property(),
                  "0px",
                  Css.px(excess),
                  Delta.px(excess),
                  severity,
                  Set.of(),
                  flaw.note() + (old ? ALREADY_LOCKED : "")),
              flaw.culprit()));
    }
    return leads;
  }

  private ScreenResult gated(ScreenResult result) {
    ScreenResult gated =
        result.judgedBy(result.findings().stream().map(f -> f.failing(fails(f))).toList());
    return gated.outcome() == result.outcome()
        ? gated
        : gated.noting(
            List.of(), List.of("lint is set to fail from " + settings.minSeverity() + " up."));
  }

  private boolean fails(Finding finding) {
    boolean excused =
        finding.severity() == Severity.LOW
            && requireNonNullElse(finding.note(), "").contains(ALREADY_LOCKED);
    return finding.severity().compareTo(settings.minSeverity()) <= 0 && !excused;
  }
}
