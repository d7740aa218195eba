package dev.specgate.engine.tree;

import static dev.specgate.engine.tree.Property.Moves.BOTH;
import static dev.specgate.engine.tree.Property.Moves.NOTHING;
import static dev.specgate.engine.tree.Property.Moves.X;
import static dev.specgate.engine.tree.Property.Moves.Y;
import static dev.specgate.engine.tree.Property.Shows.BOX;
import static dev.specgate.engine.tree.Property.Shows.CLIP;
import static dev.specgate.engine.tree.Property.Shows.GROUP;
import static dev.specgate.engine.tree.Property.Shows.LAYOUT;
import static dev.specgate.engine.tree.Property.Shows.RECORD;
import static dev.specgate.engine.tree.Property.Shows.STACK;
import static dev.specgate.engine.tree.Property.Shows.TEXT;

import dev.specgate.engine.tolerance.Scale;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that is measured, one row each: its initial value, how it shows, what it can move, the
 * gate under which the page reads it, and its tolerance row where that is not the one for lengths.
 * Values are computed CSS values, with colours as {@link Colour#css()} writes them.
 */
public enum Property {
  // Rows come before those that they can explain: a finding takes the name of the first.
  FONT_FAMILY("", TEXT, BOTH, "font"),
  FONT_SIZE("16px", TEXT, BOTH, "font", Scale.FONT_SIZE),
  FONT_WEIGHT("400", TEXT, BOTH, "font", Scale.FONT_WEIGHT),
  FONT_STYLE("normal", TEXT, BOTH, "font"),
  FONT_STRETCH("100%", TEXT, BOTH, "font"),
  FONT_VARIANT("normal", TEXT, BOTH, "font"),
  FONT_FEATURE_SETTINGS("normal", TEXT, BOTH, "font"),
  FONT_VARIATION_SETTINGS("normal", TEXT, BOTH, "font"),
  /** A fingerprint of the font that the family list resolved to, marked "web" or "system". */
  FONT_FACE("", TEXT, BOTH, "measured"),
  COLOR("#000000", TEXT, NOTHING, "always", Scale.COLOR),
  LINE_HEIGHT("normal", Shows.TEXT_LAYOUT, Y, "font", Scale.LINE_HEIGHT),
  LETTER_SPACING("normal", TEXT, BOTH, "text", Scale.LETTER_SPACING),
  WORD_SPACING("0px", Shows.TEXT_LAYOUT, BOTH, "text"),
  TEXT_TRANSFORM("none", TEXT, BOTH, "text"),
  TEXT_SHADOW("none", TEXT, NOTHING, "text"),
  WEBKIT_TEXT_FILL_COLOR("currentcolor", TEXT, NOTHING, "text", Scale.COLOR),
  WEBKIT_TEXT_STROKE("none", TEXT, NOTHING, "text"),
  TEXT_EMPHASIS_STYLE("none", TEXT, BOTH, "text"),
  TEXT_EMPHASIS_COLOR("", TEXT, NOTHING, "emphasis", Scale.COLOR),
  WEBKIT_TEXT_SECURITY("none", TEXT, BOTH, "field"),
  TEXT_ALIGN("start", Shows.TEXT_LAYOUT, X, "text"),
  TEXT_INDENT("0px", Shows.TEXT_LAYOUT, BOTH, "text"),
  WHITE_SPACE("normal", Shows.TEXT_LAYOUT, BOTH, "text"),
  TEXT_WRAP_STYLE("auto", Shows.TEXT_LAYOUT, BOTH, "text"),
  WORD_BREAK("normal", Shows.TEXT_LAYOUT, BOTH, "text"),
  OVERFLOW_WRAP("normal", Shows.TEXT_LAYOUT, BOTH, "text"),
  DIRECTION("ltr", Shows.TEXT_LAYOUT, X, "text"),
  WRITING_MODE("horizontal-tb", Shows.TEXT_LAYOUT, BOTH, "text"),
  TEXT_DECORATION_LINE("none", Shows.DECORATION, NOTHING, "decoration"),
  TEXT_DECORATION_STYLE("solid", Shows.DECORATION, NOTHING, "decoration"),
  TEXT_DECORATION_COLOR("transparent", Shows.DECORATION, NOTHING, "decoration", Scale.COLOR),
  TEXT_DECORATION_THICKNESS("auto", Shows.DECORATION, NOTHING, "decoration"),
  TEXT_DECORATION_SKIP_INK("auto", Shows.DECORATION, NOTHING, "decoration"),
  TEXT_UNDERLINE_OFFSET("auto", Shows.DECORATION, NOTHING, "decoration"),
  TEXT_UNDERLINE_POSITION("auto", Shows.DECORATION, NOTHING, "decoration"),

  BACKGROUND_IMAGE("none", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_COLOR("transparent", BOX, NOTHING, "visible", Scale.COLOR),
  BACKGROUND_SIZE("auto", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_POSITION("0% 0%", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_REPEAT("repeat", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_ORIGIN("padding-box", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_ATTACHMENT("scroll", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_BLEND_MODE("normal", BOX, NOTHING, "backgroundImage"),
  BACKGROUND_CLIP("border-box", BOX, NOTHING, "background"),
  BORDER_TOP_WIDTH("0px", BOX, Y, "borderTop", Scale.BORDER_WIDTH),
  BORDER_RIGHT_WIDTH("0px", BOX, X, "borderRight", Scale.BORDER_WIDTH),
  BORDER_BOTTOM_WIDTH("0px", BOX, Y, "borderBottom", Scale.BORDER_WIDTH),
  BORDER_LEFT_WIDTH("0px", BOX, X, "borderLeft", Scale.BORDER_WIDTH),
  BORDER_TOP_STYLE("solid", BOX, NOTHING, "borderTop"),
  BORDER_RIGHT_STYLE("solid", BOX, NOTHING, "borderRight"),
  BORDER_BOTTOM_STYLE("solid", BOX, NOTHING, "borderBottom"),
  BORDER_LEFT_STYLE("solid", BOX, NOTHING, "borderLeft"),
  BORDER_TOP_COLOR("transparent", BOX, NOTHING, "borderTop", Scale.COLOR),
  BORDER_RIGHT_COLOR("transparent", BOX, NOTHING, "borderRight", Scale.COLOR),
  BORDER_BOTTOM_COLOR("transparent", BOX, NOTHING, "borderBottom", Scale.COLOR),
  BORDER_LEFT_COLOR("transparent", BOX, NOTHING, "borderLeft", Scale.COLOR),
  BORDER_IMAGE("none", BOX, NOTHING, "border"),
  BORDER_TOP_LEFT_RADIUS("0px", BOX, NOTHING, "radius", Scale.RADIUS),
  BORDER_TOP_RIGHT_RADIUS("0px", BOX, NOTHING, "radius", Scale.RADIUS),
  BORDER_BOTTOM_RIGHT_RADIUS("0px", BOX, NOTHING, "radius", Scale.RADIUS),
  BORDER_BOTTOM_LEFT_RADIUS("0px", BOX, NOTHING, "radius", Scale.RADIUS),
  CORNER_SHAPE("round", BOX, NOTHING, "radius"),
  OUTLINE_WIDTH("0px", BOX, NOTHING, "outline", Scale.BORDER_WIDTH),
  OUTLINE_STYLE("solid", BOX, NOTHING, "outline"),
  OUTLINE_COLOR("transparent", BOX, NOTHING, "outline", Scale.COLOR),
  OUTLINE_OFFSET("0px", BOX, NOTHING, "outline"),
  BOX_SHADOW("none", BOX, NOTHING, "visible"),
  BACKDROP_FILTER("none", BOX, NOTHING, "visible"),
  COLUMN_RULE("none", BOX, NOTHING, "columns"),
  RESIZE("none", BOX, NOTHING, "overflow"),

  OBJECT_FIT("fill", BOX, NOTHING, "picture"),
  OBJECT_POSITION("50% 50%", BOX, NOTHING, "picture"),
  IMAGE_RENDERING("auto", BOX, NOTHING, "picture"),
  APPEARANCE("none", BOX, BOTH, "control"),
  ACCENT_COLOR("auto", BOX, NOTHING, "widget", Scale.COLOR),
  COLOR_SCHEME("light", BOX, NOTHING, "measured"),
  LIST_STYLE_TYPE("disc", BOX, NOTHING, "marker"),
  /** A fingerprint of a picture, canvas, SVG drawing or icon glyph, with its size. */
  IMAGE("none", BOX, BOTH, "measured"),
  /** What a native widget shows, such as "checkbox checked". */
  STATE("none", BOX, NOTHING, "measured"),

  FILL("none", BOX, NOTHING, "shape", Scale.COLOR),
  FILL_OPACITY("1", BOX, NOTHING, "fill", Scale.OPACITY),
  FILL_RULE("nonzero", BOX, NOTHING, "fill"),
  STROKE("none", BOX, NOTHING, "shape", Scale.COLOR),
  STROKE_WIDTH("1px", BOX, NOTHING, "stroke", Scale.BORDER_WIDTH),
  STROKE_OPACITY("1", BOX, NOTHING, "stroke", Scale.OPACITY),
  STROKE_DASHARRAY("none", BOX, NOTHING, "stroke"),
  STROKE_DASHOFFSET("0px", BOX, NOTHING, "stroke"),
  STROKE_LINECAP("butt", BOX, NOTHING, "stroke"),
  STROKE_LINEJOIN("miter", BOX, NOTHING, "stroke"),
  PAINT_ORDER("normal", BOX, NOTHING, "stroke"),
  VECTOR_EFFECT("none", BOX, NOTHING, "stroke"),

  OPACITY("1", GROUP, NOTHING, "always", Scale.OPACITY),
  FILTER("none", GROUP, NOTHING, "always"),
  MIX_BLEND_MODE("normal", GROUP, NOTHING, "always"),
  CLIP_PATH("none", GROUP, NOTHING, "always"),
  CLIP_RECT("auto", GROUP, NOTHING, "positioned"),
  MASK("none", GROUP, NOTHING, "mask"),
  /** The timing and keyframes of its endless animations. */
  ANIMATION("none", Shows.MOTION, NOTHING, "measured"),
  TRANSFORM("none", Shows.TRANSFORM, BOTH, "box"),
  ROTATE("none", Shows.TRANSFORM, BOTH, "box"),
  SCALE("none", Shows.TRANSFORM, BOTH, "box"),
  TRANSLATE("none", LAYOUT, BOTH, "box"),
  TRANSFORM_ORIGIN("50% 50%", LAYOUT, BOTH, "transformed"),

  BACKFACE_VISIBILITY("visible", GROUP, NOTHING, "transformed"),
  OVERFLOW_X("visible", CLIP, BOTH, "overflow"),
  OVERFLOW_Y("visible", CLIP, BOTH, "overflow"),
  CONTAIN("none", CLIP, BOTH, "box"),
  TEXT_OVERFLOW("clip", CLIP, NOTHING, "overflow"),
  WEBKIT_LINE_CLAMP("none", CLIP, Y, "overflow"),
  Z_INDEX("auto", STACK, NOTHING, "box"),
  ISOLATION("auto", STACK, NOTHING, "box"),

  DISPLAY("block", LAYOUT, BOTH, "always"),
  POSITION("static", LAYOUT, BOTH, "always"),
  FLOAT("none", LAYOUT, BOTH, "box"),
  CLEAR("none", LAYOUT, BOTH, "box"),
  FLEX_DIRECTION("row", LAYOUT, BOTH, "flex"),
  FLEX_WRAP("nowrap", LAYOUT, BOTH, "flex"),
  JUSTIFY_CONTENT("normal", LAYOUT, BOTH, "container"),
  ALIGN_ITEMS("normal", LAYOUT, BOTH, "container"),
  ALIGN_CONTENT("normal", LAYOUT, BOTH, "box"),
  JUSTIFY_ITEMS("normal", LAYOUT, BOTH, "grid"),
  GRID_TEMPLATE_COLUMNS("none", LAYOUT, BOTH, "grid"),
  GRID_TEMPLATE_ROWS("none", LAYOUT, BOTH, "grid"),
  GRID_TEMPLATE_AREAS("none", LAYOUT, BOTH, "grid"),
  GRID_AUTO_FLOW("row", LAYOUT, BOTH, "grid"),
  GRID_AUTO_ROWS("auto", LAYOUT, BOTH, "grid"),
  GRID_AUTO_COLUMNS("auto", LAYOUT, BOTH, "grid"),
  COLUMNS("auto", LAYOUT, BOTH, "columns"),
  ROW_GAP("normal", LAYOUT, Y, "container"),
  COLUMN_GAP("normal", LAYOUT, X, "gaps"),
  FLEX_GROW("0", LAYOUT, BOTH, "item"),
  FLEX_SHRINK("1", LAYOUT, BOTH, "item"),
  FLEX_BASIS("auto", LAYOUT, BOTH, "item"),
  ALIGN_SELF("auto", LAYOUT, BOTH, "item"),
  JUSTIFY_SELF("auto", LAYOUT, BOTH, "gridItem"),
  GRID_COLUMN("auto", LAYOUT, BOTH, "gridItem"),
  GRID_ROW("auto", LAYOUT, BOTH, "gridItem"),
  ORDER("0", LAYOUT, BOTH, "item"),
  WIDTH("auto", LAYOUT, X, "box"),
  HEIGHT("auto", LAYOUT, Y, "box"),
  MIN_WIDTH("auto", LAYOUT, X, "box"),
  MIN_HEIGHT("auto", LAYOUT, Y, "box"),
  MAX_WIDTH("none", LAYOUT, X, "box"),
  MAX_HEIGHT("none", LAYOUT, Y, "box"),
  ASPECT_RATIO("auto", LAYOUT, BOTH, "box"),
  BOX_SIZING("border-box", LAYOUT, BOTH, "sized"),
  PADDING_TOP("0px", LAYOUT, Y, "padding"),
  PADDING_RIGHT("0px", LAYOUT, X, "padding"),
  PADDING_BOTTOM("0px", LAYOUT, Y, "padding"),
  PADDING_LEFT("0px", LAYOUT, X, "padding"),
  MARGIN_TOP("0px", LAYOUT, Y, "margin"),
  MARGIN_RIGHT("0px", LAYOUT, X, "margin"),
  MARGIN_BOTTOM("0px", LAYOUT, Y, "margin"),
  MARGIN_LEFT("0px", LAYOUT, X, "margin"),
  TOP("auto", LAYOUT, Y, "positioned"),
  RIGHT("auto", LAYOUT, X, "positioned"),
  BOTTOM("auto", LAYOUT, Y, "positioned"),
  LEFT("auto", LAYOUT, X, "positioned"),
  VERTICAL_ALIGN("baseline", LAYOUT, Y, "inline"),
  BORDER_COLLAPSE("separate", LAYOUT, BOTH, "table"),
  BORDER_SPACING("0px", LAYOUT, BOTH, "table"),
  TABLE_LAYOUT("auto", LAYOUT, BOTH, "table"),
  CAPTION_SIDE("top", LAYOUT, BOTH, "table"),
  LIST_STYLE_POSITION("outside", LAYOUT, BOTH, "marker"),

  /** The combined rotation, scale and skew of an element's transforms. */
  MATRIX("", RECORD, NOTHING, "measured"),
  /** "hidden" or "clipped" on a node that nobody sees, kept for the room that it takes. */
  VISIBILITY("visible", RECORD, NOTHING, "measured"),
  /**
   * On wrapped text: the number of lines, where the first starts and the last ends, and their total
   * width.
   */
  LINES("", RECORD, NOTHING, "measured"),
  /** On an ignored element: the size of its content. */
  IGNORED("", RECORD, NOTHING, "measured"),
  /** Why pictures leave out what it paints: "masked", "ignored" or "unseen". */
  LEFT_OUT("", RECORD, NOTHING, "measured"),
  /** On the root: the errors that the page's scripts did not catch, one a line. */
  SCRIPT_ERRORS("", RECORD, NOTHING, "measured"),
  /**
   * What else decides its paint, as "name: value; name: value". These values never fail by
   * themselves; they give a name to changed pixels that no other row explains.
   */
  DETAILS("", RECORD, NOTHING, "measured");

  /** The way in which a changed value reaches the eye. */
  public enum Shows {
    /** In the glyphs of the text below; inherited. */
    TEXT,
    /** Only in where the text below lies; inherited. */
    TEXT_LAYOUT,
    /** In lines drawn on the text below. */
    DECORATION,
    /** In what the element itself paints. */
    BOX,
    /** In all that the element and its descendants paint. */
    GROUP,
    /** As GROUP when it turns or scales, else as LAYOUT. */
    TRANSFORM,
    /** Only over time. */
    MOTION,
    /** Where content overflows. */
    CLIP,
    /** Where things overlap. */
    STACK,
    /** Only in where things lie. */
    LAYOUT,
    /** A fact about the node that is not compared as a value. */
    RECORD
  }

  /** The axes along which a changed value can move or resize things. */
  public enum Moves {
    NOTHING,
    X,
    Y,
    BOTH
  }

  private static final Map<String, Property> BY_NAME = new HashMap<>();

  /** Not padding, gaps, order or insets: those can also change what a box paints in its place. */
  private static final Set<Property> PLACING =
      EnumSet.of(
          WHITE_SPACE,
          TEXT_WRAP_STYLE,
          WORD_BREAK,
          OVERFLOW_WRAP,
          FLOAT,
          CLEAR,
          FLEX_DIRECTION,
          FLEX_WRAP,
          JUSTIFY_CONTENT,
          ALIGN_ITEMS,
          ALIGN_CONTENT,
          JUSTIFY_ITEMS,
          GRID_TEMPLATE_COLUMNS,
          GRID_TEMPLATE_ROWS,
          GRID_TEMPLATE_AREAS,
          GRID_AUTO_FLOW,
          GRID_AUTO_ROWS,
          GRID_AUTO_COLUMNS,
          FLEX_GROW,
          FLEX_SHRINK,
          FLEX_BASIS,
          ALIGN_SELF,
          JUSTIFY_SELF,
          GRID_COLUMN,
          GRID_ROW,
          WIDTH,
          HEIGHT,
          MIN_WIDTH,
          MIN_HEIGHT,
          MAX_WIDTH,
          MAX_HEIGHT,
          ASPECT_RATIO,
          BOX_SIZING,
          MARGIN_TOP,
          MARGIN_RIGHT,
          MARGIN_BOTTOM,
          MARGIN_LEFT,
          VERTICAL_ALIGN);

  static {
    for (Property property : values()) {
      BY_NAME.put(property.css, property);
    }
  }

  private final String css;
  private final String initial;
  private final Shows shows;
  private final Moves moves;
  private final String gate;
  private final Scale scale;

  Property(String initial, Shows shows, Moves moves, String gate) {
    this(initial, shows, moves, gate, Scale.LENGTH);
  }

  Property(String initial, Shows shows, Moves moves, String gate, Scale scale) {
    this.css =
        name()
            .toLowerCase(Locale.ROOT)
            .replace('_', '-')
            .replace("webkit", "-webkit")
            .replace("clip-rect", "clip");
    this.initial = initial;
    this.shows = shows;
    this.moves = moves;
    this.gate = gate;
    this.scale = scale;
  }

  public static Optional<Property> named(String css) {
    return Optional.ofNullable(BY_NAME.get(css));
  }

  public String css() {
    return css;
  }

  public String initial() {
    return initial;
  }

  public Shows shows() {
    return shows;
  }

  public Moves moves() {
    return moves;
  }

  public String gate() {
    return gate;
  }

  public Scale scale() {
    return scale;
  }

  /**
   * Whether it shows only in boxes and line breaks, and so is needed only to explain their changes.
   */
  public boolean onlyPlaces() {
    return PLACING.contains(this);
  }

  public boolean inherited() {
    return shows == TEXT || shows == Shows.TEXT_LAYOUT;
  }
}
