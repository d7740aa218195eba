package dev.specgate.reporter.agent;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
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
    if (factor == 1) {
      return image;
    }
    int across = Math.min(factor, width);
    int down = Math.min(factor, height);
    BufferedImage small =
        new BufferedImage(width / across, height / down, BufferedImage.TYPE_INT_ARGB);
    int[] cell = new int[across * down];
    for (int y = 0; y < small.getHeight(); y++) {
      for (int x = 0; x < small.getWidth(); x++) {
        small.setRGB(x, y, mean(image.getRGB(x * across, y * down, across, down, cell, 0, across)));
      }
    }
    return small;
  }

  private static int mean(int[] pixels) {
    int mean = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int sum = 0;
      for (int pixel : pixels) {
        sum += (pixel >>> shift) & 0xFF;
      }
      mean |= (sum / pixels.length) << shift;
    }
    return mean;
  }
}
