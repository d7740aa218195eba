package dev.specgate.jenkins;

import hudson.AbortException;
import hudson.FilePath;
import hudson.Util;
import hudson.model.Result;
import hudson.slaves.WorkspaceList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One use of the step: runs specgate, keeps its folder and turns its verdict into the build's. */
final class Invocation {
  private static final String OUT = ".specgate/out";

  private final SpecgateStep step;
  private final Build build;
  private final UnaryOperator<String> expand;
  private final FilePath directory;
  private final String project;
  private final @Nullable String shard;

  /** {@code expand} fills in the variables that the step's options name. */
  Invocation(SpecgateStep step, Build build, UnaryOperator<String> expand) {
    this.step = step;
    this.build = build;
    this.expand = expand;
    this.directory = build.workspace().child(Objects.toString(option(step.getDirectory()), ""));
    this.project = build.relative(directory);
    this.shard = option(step.getShard());
  }

  /** Gives what the Pipeline step returns, as a map, which a sandboxed script may read. */
  Map<String, Object> perform(Consumer<String> markStage) throws IOException, InterruptedException {
    if (!directory.isDirectory()) {
      throw new AbortException(
          "There is no folder " + directory.getRemote() + ". Check out the project first.");
    }
    if (shard != null && step.mode() != Mode.GATE) {
      throw new AbortException("Only a gate runs in shards. Leave the shard out.");
    }
    Map<String, String> tokens = Tokens.of(step, build.run());
    FilePath temporary = Objects.requireNonNull(WorkspaceList.tempDir(build.workspace()));
    temporary.mkdirs();
    FilePath scratch = temporary.createTempDir("specgate", null);
    try {
      var cli = new Cli(build, step.getInstallation(), directory, scratch);
      if (step.mode() == Mode.ACCEPT) {
        accept(cli, scratch.child("accepted"), tokens);
        return new LinkedHashMap<>(Map.of("outcome", "accepted"));
      }
      // Shards may share a workspace.
      FilePath out = shard == null ? directory.child(OUT) : scratch.child("shard");
      out.child(Overview.FILE).delete();
      int exit = measure(cli, scratch.child("parts"), out, tokens);
      return conclude(exit, out, markStage);
    } finally {
      scratch.deleteRecursive();
    }
  }

  private int measure(Cli cli, FilePath parts, FilePath out, Map<String, String> tokens)
      throws IOException, InterruptedException {
    if (step.mode() == Mode.AUDIT) {
      return cli.run(
          into(
              out,
              tokens.containsKey(Tokens.GITHUB) ? List.of("audit", "--issue") : List.of("audit")),
          tokens);
    }
    List<String> publish = into(out, List.of("publish", parts.getRemote()));
    if (step.mode() == Mode.PUBLISH) {
      new Gates(build.run(), project).unpackShards(parts);
      return cli.run(publish, tokens);
    }
    List<String> gate = shard == null ? List.of("ci") : List.of("ci", "--shard", shard);
    if (tokens.isEmpty() || !build.env().containsKey("CHANGE_FORK")) {
      return cli.run(into(out, gate), tokens);
    }
    // A fork's app could read its parent's environment, so it is gone before any token comes.
    List<String> unpublished = new ArrayList<>(gate);
    unpublished.add("--no-publish");
    int exit = cli.run(into(shard == null ? parts : out, unpublished), Map.of());
    return shard == null ? cli.run(publish, tokens) : exit;
  }

  private void accept(Cli cli, FilePath folder, Map<String, String> tokens)
      throws IOException, InterruptedException {
    String reason = option(step.getReason());
    if (reason == null) {
      throw new AbortException("Accepting needs a reason. Say why the change is intended.");
    }
    boolean commit = tokens.containsKey(Tokens.GITHUB);
    if (commit && !build.env().containsKey("CHANGE_ID")) {
      throw new AbortException(
          "This build is of no pull request, so there is no branch to commit to. Leave the GitHub credentials out of this step, and commit the locks that it writes into the workspace.");
    }
    Archive measured = new Gates(build.run(), project).toAccept(option(step.getFromBuild()));
    build.log("Accepting what build #" + measured.run().getNumber() + " measured.");
    measured.unpack(folder);
    List<String> arguments =
        new ArrayList<>(List.of("accept", "--from", folder.getRemote(), "--reason=" + reason));
    if (commit) {
      arguments.add("--commit");
    }
    if (cli.run(arguments, tokens) != 0) {
      throw new AbortException("specgate accepted nothing. The lines above say why.");
    }
  }

  private Map<String, Object> conclude(int exit, FilePath out, Consumer<String> markStage)
      throws IOException, InterruptedException {
    if (!out.child(Overview.FILE).exists()) {
      throw new AbortException(
          "specgate ended with exit code %d and left no result, so the UI was not compared. The lines above say why. If they name an unknown command or option, install the same release of specgate and this plugin."
              .formatted(exit));
    }
    Archive archive = Archive.of(out, build.run());
    Overview overview = archive.overview().endedWith(exit);
    ReportAction.add(build.run(), new Report(archive, step.mode(), project, shard, overview));
    judge(overview.outcome(), overview.verdict(), markStage);

    var values = new LinkedHashMap<String, Object>();
    values.put("outcome", overview.outcome().getWord());
    values.put("screens", overview.counts().screens());
    values.put("failedScreens", overview.counts().failedScreens());
    values.put("newScreens", overview.counts().newScreens());
    values.put("changes", overview.counts().changes());
    return values;
  }

  private void judge(Outcome outcome, String verdict, Consumer<String> markStage)
      throws AbortException {
    String message = "specgate: " + verdict;
    Result result =
        switch (outcome) {
          // GitHub shows every other result as a failure, so a neutral build stays green.
          case CLEAN, NEUTRAL -> Result.SUCCESS;
          case DRIFT -> step.isUnstableOnDrift() ? Result.UNSTABLE : Result.FAILURE;
          case ERROR -> Result.FAILURE;
        };
    // A shard fails the build but does not stop it, so that publishing still follows.
    if (result == Result.FAILURE && shard == null) {
      throw new AbortException(message);
    }
    if (result != Result.SUCCESS) {
      build.run().setResult(result);
    }
    if (outcome != Outcome.CLEAN) {
      build.listener().getLogger().println("WARNING: " + message);
      markStage.accept(message);
    }
  }

  private static List<String> into(FilePath out, List<String> arguments) {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("--out", out.getRemote()));
    return all;
  }

  private @Nullable String option(@Nullable String value) {
    return value == null ? null : Util.fixEmptyAndTrim(expand.apply(value));
  }
}
