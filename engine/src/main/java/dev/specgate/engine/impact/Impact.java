package dev.specgate.engine.impact;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The screens that a change can affect.
 *
 * @param screens in the config's order
 * @param skipped the names of the others
 * @param base the commit compared with, when it is known
 * @param ignored changed files that select nothing, each with the rule that says so
 * @param warnings flaws in the config that make the selection less exact
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Impact(
    List<Selected> screens,
    List<String> skipped,
    @Nullable String base,
    List<Ignored> ignored,
    List<String> warnings) {

  /** A screen to guard. */
  public record Selected(String screen, String reason) {}

  /** A changed file that no screen can show. */
  public record Ignored(String file, String reason) {}

  public static Impact of(Project project, Change change) {
    if (change instanceof Change.Known known) {
      return new Selector(project, known).select();
    }
    return everything(project, ((Change.Unknown) change).reason());
  }

  /** What makes selection less exact in this project, whatever the change. */
  public static List<String> flaws(Project project, Change.Known change) {
    return new Selector(project, change).flaws();
  }

  public static Impact everything(Project project, String reason) {
    List<Selected> all =
        project.config().screens().keySet().stream().map(s -> new Selected(s, reason)).toList();
    return new Impact(all, List.of(), null, List.of(), List.of());
  }

  public List<Target> targets(Project project) {
    Set<String> names = screens.stream().map(Selected::screen).collect(Collectors.toSet());
    return project.targets().stream().filter(target -> names.contains(target.screen())).toList();
  }
}
