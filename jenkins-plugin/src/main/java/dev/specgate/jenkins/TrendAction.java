package dev.specgate.jenkins;

import hudson.Extension;
import hudson.model.Action;
import hudson.model.InvisibleAction;
import hudson.model.Job;
import hudson.model.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import jenkins.model.TransientActionFactory;

/** Draws the changes of the latest builds on the job's page. */
public final class TrendAction extends InvisibleAction {
  private static final int BUILDS = 20;

  private final Job<?, ?> job;

  /** One build. */
  public record Bar(int build, Outcome outcome, int changes) {}

  private TrendAction(Job<?, ?> job) {
    this.job = job;
  }

  /** The oldest first. */
  public List<Bar> getBars() {
    List<Bar> bars = new ArrayList<>();
    for (Run<?, ?> run : job.getBuilds().limit(BUILDS)) {
      List<Report> reports = ReportAction.reportsOf(run);
      int changes = reports.stream().mapToInt(Report::changes).sum();
      reports.stream()
          .map(Report::getOutcome)
          .reduce(Outcome::max)
          .ifPresent(outcome -> bars.add(0, new Bar(run.getNumber(), outcome, changes)));
    }
    return bars;
  }

  /** In pixels. A build with no changes keeps a sliver, which shows its outcome. */
  public int height(Bar bar, List<Bar> among) {
    return 4
        + (int) (80L * bar.changes() / among.stream().mapToInt(Bar::changes).reduce(1, Math::max));
  }

  /** Gives every job the action, since finding out which need it would load their builds. */
  @Extension
  @SuppressWarnings("rawtypes")
  public static final class Factory extends TransientActionFactory<Job> {
    @Override
    public Class<Job> type() {
      return Job.class;
    }

    @Override
    public Collection<? extends Action> createFor(Job job) {
      return List.of(new TrendAction(job));
    }
  }
}
