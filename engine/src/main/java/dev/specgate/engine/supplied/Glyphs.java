package dev.specgate.engine.supplied;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;

/** Where an element's text lies when the caller gave only the element's box. */
final class Glyphs {
  private Glyphs() {}

  /** For an element that stands for the text layer itself. */
  static Box in(Measured element, Node layer, double pitch) {
    Box room = element.content();
    double fitting = room.height() / pitch;
    // A box that is no whole number of lines high has been stretched, or is an inline one.
    boolean whole = fitting >= 1 && Math.abs(fitting - Math.rint(fitting)) * pitch <= 1;
    boolean flex = element.value(Property.DISPLAY).endsWith("flex");
    boolean centred =
        element.value(Property.DISPLAY).isEmpty()
            ? layer.value(Property.ALIGN_CONTENT).equals("center")
            : flex && element.value(Property.ALIGN_ITEMS).equals("center");
    double height = (whole && !centred ? Math.rint(fitting) : lines(layer, pitch, room)) * pitch;
    double width = Math.min(room.width(), layer.box().width());
    String align = element.value(flex ? Property.JUSTIFY_CONTENT : Property.TEXT_ALIGN);
    return new Box(
        room.x()
            + share(align.isEmpty() ? layer.value(Property.TEXT_ALIGN) : align)
                * (room.width() - width),
        room.y() + (centred || height > room.height() ? (room.height() - height) / 2 : 0),
        width,
        height);
  }

  /** For the label of a box: where the design has it, which leaves only its type to compare. */
  static Box asDesigned(Box element, Node box, Node label) {
    Box want = box.box();
    Box text = label.box();
    return new Box(
        element.x()
            + offset(
                text.x() - want.x(), want.width() - text.width(), element.width() - text.width()),
        element.y()
            + offset(
                text.y() - want.y(),
                want.height() - text.height(),
                element.height() - text.height()),
        text.width(),
        text.height());
  }

  /** The height of one of the element's lines. */
  static double pitch(Node element, Node layer, Design design) {
    double set = Paint.length(element, Property.LINE_HEIGHT);
    double designed = design.layer(layer).linePitch();
    double scale =
        Paint.length(element, Property.FONT_SIZE) / Paint.length(layer, Property.FONT_SIZE);
    return Math.max(1, set > 0 ? set : designed > 0 ? designed * scale : layer.box().height());
  }

  private static double lines(Node layer, double pitch, Box room) {
    return Math.max(1, Math.rint(Math.min(layer.box().height(), room.height()) / pitch));
  }

  private static double offset(double designed, double spare, double spareNow) {
    return Math.abs(designed - spare / 2) <= 1 ? designed + (spareNow - spare) / 2 : designed;
  }

  private static double share(String alignment) {
    return alignment.endsWith("center") ? 0.5 : alignment.matches(".*(right|end)") ? 1 : 0;
  }
}
