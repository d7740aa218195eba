package dev.specgate.jenkins;

import hudson.Functions;
import hudson.model.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import jenkins.model.RunAction2;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.HttpResponses;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.StaplerProxy;
import org.kohsuke.stapler.StaplerResponse2;
import org.kohsuke.stapler.verb.GET;

/** A build's specgate page, and its line in the build's summary. */
public final class ReportAction implements RunAction2, StaplerProxy {
  private final List<Report> reports = new CopyOnWriteArrayList<>();
  private transient @Nullable Run<?, ?> run;

  /** Parallel branches add their reports at the same time. */
  static synchronized void add(Run<?, ?> run, Report report) throws IOException {
    ReportAction action = run.getAction(ReportAction.class);
    if (action == null) {
      action = new ReportAction();
      run.addAction(action);
    }
    List<Report> replaced = action.reports.stream().filter(report::replaces).toList();
    action.reports.add(report);
    action.reports.removeAll(replaced);
    run.save();
    for (Report old : replaced) {
      new Archive(run, old.getId()).delete();
    }
  }

  static List<Report> reportsOf(Run<?, ?> run) {
    ReportAction action = run.getAction(ReportAction.class);
    return action == null ? List.of() : action.getReports();
  }

  public List<Report> getReports() {
    return List.copyOf(reports);
  }

  public Run<?, ?> getRun() {
    return Objects.requireNonNull(run);
  }

  /** Null when the folder was removed from the controller's disk. */
  public @Nullable Overview overview(Report report) throws IOException {
    Optional<Archive> archive = archive(report.getId());
    return archive.isEmpty() ? null : archive.get().overview();
  }

  @GET
  public void doCrop(
      @QueryParameter String report, @QueryParameter String path, StaplerResponse2 response)
      throws IOException {
    byte[] picture =
        archive(report)
            .orElseThrow(HttpResponses::notFound)
            .entry(Objects.toString(path, "").endsWith(".png") ? path : "")
            .orElseThrow(HttpResponses::notFound);
    response.setContentType("image/png");
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cache-Control", "private, max-age=86400");
    response.getOutputStream().write(picture);
  }

  @GET
  public void doDownload(@QueryParameter String report, StaplerResponse2 response)
      throws IOException {
    Archive archive = archive(report).orElseThrow(HttpResponses::notFound);
    response.setContentType("application/zip");
    response.setHeader(
        "Content-Disposition", "attachment; filename=specgate-" + getRun().getNumber() + ".zip");
    Files.copy(archive.file(), response.getOutputStream());
  }

  private Optional<Archive> archive(String id) {
    return reports.stream()
        .filter(report -> report.getId().equals(id))
        .map(report -> new Archive(getRun(), report.getId()))
        .filter(archive -> Files.exists(archive.file()))
        .findFirst();
  }

  /** Crops show the app, so they are as private as the build's artifacts. */
  @Override
  public Object getTarget() {
    if (Functions.isArtifactsPermissionEnabled()) {
      getRun().checkPermission(Run.ARTIFACTS);
    }
    return this;
  }

  @Override
  public void onAttached(Run<?, ?> owner) {
    run = owner;
  }

  @Override
  public void onLoad(Run<?, ?> owner) {
    run = owner;
  }

  @Override
  public String getIconFileName() {
    return "symbol-browsers";
  }

  @Override
  public String getDisplayName() {
    return "specgate";
  }

  @Override
  public String getUrlName() {
    return "specgate";
  }
}
