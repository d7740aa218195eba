package dev.specgate.testbed.benchmark;

import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.match.Matching;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Times matching, and the whole comparison, on a generated table of 20,000 elements. */
@Command(name = "matching", description = "Times matching two trees of 20,000 elements.")
final class MatchingSpeed implements Callable<Integer> {
  private static final int ROWS = 4000;
  private static final int CELLS = 4;
  private static final double LIMIT_SECONDS = 1;

  private final Table table = new Table("Change", "Matching, s", "With causes, s", "Causes");
  private boolean inTime = true;

  @Override
  public Integer call() {
    List<Integer> rows = IntStream.range(0, ROWS).boxed().toList();
    List<Integer> longer = new ArrayList<>(rows);
    longer.add(1, ROWS);
    List<Integer> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(1));
    Node want = page(rows, false);

    time("A row is inserted", want, page(longer, false));
    time("Every class is renamed and every row wrapped", want, page(rows, true));
    time("The rows are shuffled", want, page(shuffled, false));
    time("Every text is new", want, page(rows.stream().map(row -> row + ROWS).toList(), false));
    time(
        "Every text and class is new, every row wrapped",
        want,
        page(longer.stream().map(row -> row + ROWS).toList(), true));
    table.print();
    return inTime ? 0 : 1;
  }

  /** Once, with no warming up: that is how a run meets a page. */
  private void time(String change, Node want, Node got) {
    long start = System.nanoTime();
    Matching _ = Matching.of(want, got);
    long matched = System.nanoTime();
    int causes = Comparison.causes(want, got, Profile.DRIFT).size();
    double seconds = (matched - start) / 1e9;
    inTime &= seconds < LIMIT_SECONDS;
    table.add(
        change, Table.decimal(seconds), Table.decimal((System.nanoTime() - matched) / 1e9), causes);
  }

  private static Node page(List<Integer> rows, boolean refactored) {
    String hash = refactored ? "-x9" : "";
    Node root = element(null, "page", new Box(0, 0, 800, 20 * rows.size()), Map.of());
    for (int at = 0; at < rows.size(); at++) {
      Box box = new Box(0, 20 * at, 800, 20);
      Node parent = refactored ? element(root, "wrapper", box, Map.of()) : root;
      Node row = element(parent, "row" + hash, box, Map.of(Property.BACKGROUND_COLOR, "#eeeeee"));
      for (int column = 0; column < CELLS; column++) {
        Box place = new Box(200 * column, box.y(), 200, 20);
        Node cell = element(row, "cell" + hash, place, Map.of(Property.WIDTH, "200px"));
        Node _ =
            new Node(cell, Identity.TEXT, place.grown(-2), Map.of(), rows.get(at) + "/" + column);
      }
    }
    return root;
  }

  private static Node element(
      @Nullable Node parent, String name, Box box, Map<Property, String> style) {
    return new Node(
        parent, new Identity("div", null, null, name, null, null, null), box, style, null);
  }
}
