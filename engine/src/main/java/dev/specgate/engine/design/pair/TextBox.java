package dev.specgate.engine.design.pair;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Ink;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Optional;

/**
 * The room that a text takes on each side. Figma gives a box, rounded and often wider than its
 * words; a browser gives the glyphs. Both become the lines' boxes, as wide as the words.
 *
 * @param slack how far the left edge is in doubt
 */
public record TextBox(
    Box want,
    Box got,
    double slack,
    double wantPitch,
    double gotPitch,
    int wantLines,
    int gotLines) {
  /** The glyph box of most fonts, in ems. Used only to count lines. */
  private static final double GLYPH_HEIGHT = 1.2;

  /** Figma's auto width is up to this much wider than the same words in a browser. */
  public static final double ROUNDING = 2.5;

  public static TextBox of(Pair pair, Design design) {
    Node layer = pair.want().subject();
    Node run = pair.got().outer();
    Box glyphs = visibleGlyphs(pair.got());
    double size = Paint.length(run, Property.FONT_SIZE);
    double set = Css.number(run.value(Property.LINE_HEIGHT));
    int lines = lines(pair.got(), glyphs, set > 0 ? set : GLYPH_HEIGHT * size, size);
    double gotPitch = set > 0 ? set : glyphs.height() / lines;
    // Chromium gives the odd pixel of the leading to the bottom.
    double above = Math.floor((lines * gotPitch - glyphs.height()) / 2 + 0.01);
    Box got = new Box(glyphs.x(), glyphs.y() - above, glyphs.width(), lines * gotPitch);

    Box box = layer.box();
    double known = design.layer(layer).linePitch();
    double pitch = known > 0 ? known : gotPitch;
    boolean hugs = layer.value(Property.HEIGHT).equals(Design.HUG) && box.height() > pitch - 1;
    int wantLines = hugs ? (int) Math.max(1, Math.round(box.height() / pitch)) : lines;
    double height = hugs ? box.height() : lines * pitch;
    // A hugging box that is lower than its line has been trimmed to the capitals.
    String vertical =
        layer.value(Property.HEIGHT).equals(Design.HUG)
            ? "center"
            : layer.value(Property.ALIGN_CONTENT);
    double y = box.y() + share(vertical) * (box.height() - height);

    double indent = Paint.length(layer, Property.PADDING_LEFT);
    double room = box.width() - indent;
    boolean tight =
        layer.value(Property.WIDTH).equals(Design.HUG) || isHugged(layer, room - got.width());
    if (tight
        && (hasMarker(run) ? surplus(pair) > 0 : lostMarker(pair).isPresent())
        && indent == 0) {
      // The surplus is the bullet's.
      Box words = new Box(box.right() - got.width(), y, got.width(), height);
      return new TextBox(words, got, ROUNDING, pitch, gotPitch, wantLines, lines);
    }
    double width = tight ? room : got.width();
    double x = box.x() + indent + share(layer.value(Property.TEXT_ALIGN)) * (room - width);
    // Preserved white space hangs over the end of a line, and the glyphs' box takes it in.
    double slack =
        lines > 1 && run.value(Property.WHITE_SPACE).equals("pre-wrap") ? size / 3 : 0.25;
    return new TextBox(new Box(x, y, width, height), got, slack, pitch, gotPitch, wantLines, lines);
  }

  /** The page's line, at the design's height: where the glyphs are, whatever room they take. */
  public Box gotAsPainted() {
    return new Box(
        got.x(), got.y() + (got.height() - want.height()) / 2, got.width(), want.height());
  }

  /** A text that fills a hugging frame gives it its width, if the words reach about that far. */
  private static boolean isHugged(Node layer, double spare) {
    return Math.abs(spare) <= Math.max(ROUNDING, 0.03 * layer.box().width())
        && Lineage.of(layer).stream()
            .map(at -> at.value(Property.WIDTH))
            .dropWhile(Design.FILL::equals)
            .findFirst()
            .filter(Design.HUG::equals)
            .isPresent();
  }

  private static double share(String alignment) {
    return switch (alignment) {
      case "center" -> 0.5;
      case "right", "end" -> 1;
      default -> 0;
    };
  }

  private static int lines(Mark text, Box glyphs, double pitch, double size) {
    double counted = Css.number(text.outer().value(Property.LINES).replaceFirst("\\D.*", ""));
    boolean whole = text.nodes.size() == 1 && glyphs.height() == text.box().height();
    if (whole && counted > 0) {
      return (int) counted;
    }
    double tallest =
        text.nodes.stream()
            .mapToDouble(run -> Paint.length(run, Property.FONT_SIZE))
            .reduce(size, Math::max);
    return (int) Math.max(1, 1 + Math.round((glyphs.height() - GLYPH_HEIGHT * tallest) / pitch));
  }

  /** Without what an ellipsis or a line clamp cuts off. */
  private static Box visibleGlyphs(Mark text) {
    Box glyphs = text.box();
    Node element = text.subject();
    if (!Ink.clips(element)) {
      return glyphs;
    }
    Box cut = glyphs.intersection(element.box());
    boolean clamped =
        glyphs.height() - cut.height() > Paint.length(element, Property.FONT_SIZE) / 2;
    double pitch = Paint.length(element, Property.LINE_HEIGHT);
    double lost = glyphs.height() - cut.height();
    double height =
        !clamped
            ? glyphs.height()
            : pitch > 0 ? glyphs.height() - Math.round(lost / pitch) * pitch : cut.height();
    return new Box(cut.x(), glyphs.y(), cut.width(), height);
  }

  /** Whether the list item that a run is in draws something besides its words. */
  private static boolean hasMarker(Node run) {
    return listItem(run).filter(TextBox::isMarked).isPresent();
  }

  /** The list item that draws only its words, where the design has a marker before them. */
  public static Optional<Node> lostMarker(Pair pair) {
    Node run = pair.got().outer();
    // Only a list indents a text layer.
    boolean indented = Paint.length(pair.want().subject(), Property.PADDING_LEFT) > 0;
    return listItem(run)
        .filter(
            item -> pair.sameWords() && !isMarked(item) && (indented || leavesRoom(item, pair)));
  }

  /** Whether the list sets its words in by as much as a hugging layer is wider than they are. */
  private static boolean leavesRoom(Node item, Pair pair) {
    double inset = pair.got().box().x() - requireNonNullElse(item.parent(), item).box().x();
    return pair.want().subject().value(Property.WIDTH).equals(Design.HUG)
        && surplus(pair) > 0
        && Math.abs(inset - surplus(pair)) <= ROUNDING;
  }

  /** How much wider the layer is than the same words on the page, if a bullet fits in that. */
  private static double surplus(Pair pair) {
    double spare = pair.want().subject().box().width() - visibleGlyphs(pair.got()).width();
    return pair.sameWords() && spare > Paint.length(pair.got().outer(), Property.FONT_SIZE) / 2
        ? spare
        : 0;
  }

  private static Optional<Node> listItem(Node run) {
    return Lineage.of(run).stream()
        .limit(4)
        .filter(at -> at.tag().equals("li") || at.value(Property.DISPLAY).equals("list-item"))
        .findFirst();
  }

  private static boolean isMarked(Node item) {
    return item.flatten().stream()
        .anyMatch(part ->
            part.isPseudo()
                || Paint.hasImage(part)
                || (!part.isText() && part.children().isEmpty()));
  }
}
