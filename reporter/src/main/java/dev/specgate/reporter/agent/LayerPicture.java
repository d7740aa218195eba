package dev.specgate.reporter.agent;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.reporter.crop.Renders;
import dev.specgate.reporter.summary.Plain;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** A layer as it shows in its frame's render, which costs no further call to Figma. */
public final class LayerPicture {
  /** Models refuse, or shrink, what is larger. */
  private static final double LONGEST_SIDE = 2000;

  private static final double MOST_PIXELS = 1_400_000;

  private LayerPicture() {}

  /** A PNG, shrunk by a whole factor where it must be. The design has its render. */
  public static byte[] png(Design design, Node layer) {
    try {
      BufferedImage frame =
          ImageIO.read(new ByteArrayInputStream(requireNonNull(design.render()).png()));
      Rectangle area = area(layer.box(), frame.getWidth() / design.root().box().width());
      area = area.intersection(new Rectangle(frame.getWidth(), frame.getHeight()));
      if (area.isEmpty()) {
        throw Fault.input(
            "Layer " + Design.id(layer) + " lies outside its frame. Ask for one that shows.");
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      ImageIO.write(
          shrunk(frame.getSubimage(area.x, area.y, area.width, area.height)), "png", bytes);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw Fault.infrastructure(
          "The render of " + design.frame() + " cannot be read. Run: specgate figma pull", e);
    }
  }

  public static String caption(Design design, Node layer) {
    return "%s %s is %s by %s.%s"
        .formatted(
            Plain.line(Design.id(layer)),
            LayerWords.quoted(Design.name(layer), 80),
            Css.px(layer.box().width()),
            Css.px(layer.box().height()),
            String.join("", design.notices().stream().map(n -> "\n" + Phrases.note(n)).toList()));
  }

  private static Rectangle area(Box box, double scale) {
    Rectangle area = new Rectangle();
    area.setRect(box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale);
    return area;
  }

  private static BufferedImage shrunk(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    int factor =
        (int)
            Math.ceil(
                Math.max(
                    Math.max(width, height) / LONGEST_SIDE,
                    Math.sqrt(width / MOST_PIXELS * height)));
    return Renders.shrunk(image, factor);
  }
}
