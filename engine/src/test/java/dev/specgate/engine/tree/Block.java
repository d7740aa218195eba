package dev.specgate.engine.tree;

import dev.specgate.engine.tolerance.Css;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page of boxes that stack, laid out without a browser. Tests change it between two layouts. */
public final class Block {
  private static final double LINE = 20;
  private static final List<String> TAGS = List.of("div", "section", "li", "p", "a");

  public final List<Block> children = new ArrayList<>();
  public String tag;
  public @Nullable String classes;
  public @Nullable String text;

  /** A shift that no style accounts for. */
  public double nudge;

  private final Map<Property, String> style = new HashMap<>();

  public Block(String tag, Block... children) {
    this.tag = tag;
    this.children.addAll(List.of(children));
  }

  public static Block line(String words) {
    Block line = new Block("p");
    line.text = words;
    return line;
  }

  /** Every text in it is unlike the others. */
  public static Block random(Random random) {
    Block page = new Block("html");
    List<Block> open = new ArrayList<>(List.of(page));
    for (int i = 0, count = 5 + random.nextInt(60); i < count; i++) {
      Block block = new Block(TAGS.get(random.nextInt(TAGS.size())), line("Item " + i));
      block.classes = "c" + random.nextInt(4);
      if (random.nextBoolean()) {
        block
            .set(Property.PADDING_TOP, "4px")
            .set(Property.BACKGROUND_COLOR, "#%06x".formatted(random.nextInt(0xc00000)));
      }
      open.get(random.nextInt(open.size())).children.add(block);
      open.add(block);
    }
    return page;
  }

  public Block set(Property property, String value) {
    style.put(property, value);
    return this;
  }

  /** This block and all below it. */
  public List<Block> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(child -> child.all().stream()))
        .toList();
  }

  public Node layOut() {
    return layOut(null, 0);
  }

  private Node layOut(@Nullable Node parent, double top) {
    Identity identity = new Identity(tag, null, null, classes, null, null, null);
    double y = top + length(Property.MARGIN_TOP) + nudge;
    Node node = new Node(parent, identity, new Box(0, y, 800, height()), Map.copyOf(style), null);
    y += length(Property.PADDING_TOP);
    if (text != null) {
      Node _ =
          new Node(node, Identity.TEXT, new Box(0, y, 8 * text.length(), LINE), Map.of(), text);
    }
    for (Block child : children) {
      y = child.layOut(node, y).box().bottom();
    }
    return node;
  }

  private double height() {
    return length(Property.PADDING_TOP)
        + (text == null ? 0 : LINE)
        + children.stream()
            .mapToDouble(child -> child.length(Property.MARGIN_TOP) + child.nudge + child.height())
            .sum();
  }

  private double length(Property property) {
    return Css.number(style.getOrDefault(property, "0"));
  }
}
