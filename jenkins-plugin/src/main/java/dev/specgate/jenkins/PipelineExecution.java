package dev.specgate.jenkins;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Result;
import hudson.model.Run;
import hudson.model.TaskListener;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;

/** Runs the step in a Pipeline, where it can mark its stage and return a value. */
final class PipelineExecution extends SynchronousNonBlockingStepExecution<Map<String, Object>> {
  private static final long serialVersionUID = 1L;

  private final transient SpecgateStep step;

  PipelineExecution(SpecgateStep step, StepContext context) {
    super(context);
    this.step = step;
  }

  @Override
  protected Map<String, Object> run() throws IOException, InterruptedException {
    StepContext context = getContext();
    var build =
        new Build(
            context.get(Run.class),
            context.get(FilePath.class),
            context.get(EnvVars.class),
            context.get(Launcher.class),
            context.get(TaskListener.class));
    FlowNode node = context.get(FlowNode.class);
    // Groovy has already filled in the script's variables.
    var invocation = new Invocation(step, build, UnaryOperator.identity());
    return invocation.perform(warning ->
        node.addOrReplaceAction(new WarningAction(Result.UNSTABLE).withMessage(warning)));
  }
}
