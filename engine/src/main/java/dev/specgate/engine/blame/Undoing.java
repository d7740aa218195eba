package dev.specgate.engine.blame;

import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.port.History;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds the edit behind a cause by experiment: the page is loaded again with edits undone, and a
 * cause that is then gone was theirs. That needs no knowledge of what the edit means, so it serves
 * for an attribute, a script or a keyframe alike. It works for the files that reach the browser as
 * they are written, and not for what a build makes of them.
 */
final class Undoing {
  /** Each experiment loads the page once. Halving finds one edit among about a hundred in these. */
  private static final int MOST_EXPERIMENTS = 12;

  private final LivePage page;
  private final Function<LivePage, List<Cause>> drift;
  private final IdentityHashMap<Cause, Hunk> proven = new IdentityHashMap<>();
  private int experiments;

  private Undoing(LivePage page, Function<LivePage, List<Cause>> drift) {
    this.page = page;
    this.drift = drift;
  }

  /**
   * The edit behind each of {@code causes} for which one was found.
   *
   * @param drift compares a page with what is wanted
   */
  static IdentityHashMap<Cause, Hunk> trace(
      List<Cause> causes, Edits edits, LivePage page, Function<LivePage, List<Cause>> drift) {
    Undoing undoing = new Undoing(page, drift);
    undoing.search(
        page.loadedAsWritten(edits.files()).stream()
            .flatMap(file -> Hunk.in(edits.in(file)).stream())
            .toList(),
        causes);
    return undoing.proven;
  }

  private void search(List<Hunk> hunks, List<Cause> causes) {
    if (hunks.isEmpty() || causes.isEmpty() || experiments++ >= MOST_EXPERIMENTS) {
      return;
    }
    List<Cause> gone = goneWithout(hunks, causes);
    if (hunks.size() == 1) {
      gone.forEach(cause -> proven.put(cause, hunks.getFirst()));
      return;
    }
    int half = hunks.size() / 2;
    search(hunks.subList(0, half), gone);
    search(
        hunks.subList(half, hunks.size()),
        gone.stream().filter(cause -> !proven.containsKey(cause)).toList());
    if (hunks.size() == 2 && experiments <= MOST_EXPERIMENTS) {
      // It takes both, as with an element's opening and closing tag.
      gone.forEach(cause -> proven.putIfAbsent(cause, hunks.getFirst()));
    }
  }

  private List<Cause> goneWithout(List<Hunk> hunks, List<Cause> causes) {
    Map<Path, String> texts = new HashMap<>();
    hunks.stream()
        .flatMap(hunk -> hunk.lines().stream())
        .collect(Collectors.groupingBy(History.Edit::file))
        .forEach((file, lines) ->
            texts.put(
                file,
                Lines.undone(file, lines).stream()
                    .map(Statement.Line::text)
                    .collect(Collectors.joining("\n"))));
    try (LivePage other = page.reloadedWith(texts)) {
      Set<Object> left =
          drift.apply(other).stream().map(Undoing::identityOf).collect(Collectors.toSet());
      return causes.stream().filter(cause -> !left.contains(identityOf(cause))).toList();
    } catch (Fault brokenByUndoing) {
      // Half of a change may not load at all, which proves nothing.
      return List.of();
    }
  }

  /** The lock's nodes are the same objects in every experiment, and a page's nodes are not. */
  private static Object identityOf(Cause cause) {
    Node node = cause.node();
    return cause.wantNode() == null
        ? Arrays.asList(node.identity(), Names.excerpt(node), cause.property())
        : List.of(cause.wantNode(), Shorthands.family(cause.property()));
  }
}
