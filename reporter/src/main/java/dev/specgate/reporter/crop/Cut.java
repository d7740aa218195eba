package dev.specgate.reporter.crop;

import dev.specgate.engine.tree.Box;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One crop to be made.
 *
 * @param path where it goes in the result folder
 * @param outline the element, when this picture has it
 */
record Cut(String path, Box window, @Nullable Box outline) {
  private static final int OUTLINE_RGB = 0xFF1F8F;

  /** The outline stands off the element, whose own border may be what changed. */
  private static final int OUTLINE_GAP = 2;

  private static final int OUTLINE_WIDTH = 2;

  /** Decodes {@code png} once, and only the part that is needed. Empty when it is no PNG. */
  static Map<String, byte[]> all(List<Cut> cuts, byte[] png) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      reader.setInput(in, true, true);
      Map<Cut, Rectangle> areas = new HashMap<>();
      for (Cut cut : cuts) {
        Window.within(cut.window, reader.getWidth(0), reader.getHeight(0))
            .ifPresent(area -> areas.put(cut, area));
      }
      Map<String, byte[]> crops = new HashMap<>();
      if (!areas.isEmpty()) {
        Rectangle region = areas.values().stream().reduce(Rectangle::union).orElseThrow();
        ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceRegion(region);
        Box picture = new Box(0, 0, reader.getWidth(0), reader.getHeight(0));
        BufferedImage page = reader.read(0, part);
        for (Map.Entry<Cut, Rectangle> area : areas.entrySet()) {
          crops.put(area.getKey().path, area.getKey().from(page, picture, region, area.getValue()));
        }
      }
      return Collections.unmodifiableMap(crops);
    } catch (IOException damagedOrAnLfsPointer) {
      return Map.of();
    } finally {
      reader.dispose();
    }
  }

  private byte[] from(BufferedImage page, Box picture, Rectangle region, Rectangle area)
      throws IOException {
    BufferedImage crop = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
    int[] pixels =
        page.getRGB(
            area.x - region.x, area.y - region.y, area.width, area.height, null, 0, area.width);
    if (outline != null) {
      draw(outline, picture, area, pixels);
    }
    crop.getRaster().setDataElements(0, 0, area.width, area.height, pixels);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(crop, "png", out);
    }
    return bytes.toByteArray();
  }

  /** By hand, since Java 2D takes longer to start than all the crops take to cut. */
  private static void draw(Box element, Box picture, Rectangle area, int[] pixels) {
    Box outer = element.grown(OUTLINE_GAP + OUTLINE_WIDTH).intersection(picture);
    Box inner = outer.grown(-OUTLINE_WIDTH);
    for (int i = 0; i < pixels.length; i++) {
      int x = area.x + i % area.width;
      int y = area.y + i / area.width;
      if (covers(outer, x, y) && !covers(inner, x, y)) {
        pixels[i] = OUTLINE_RGB;
      }
    }
  }

  private static boolean covers(Box box, int x, int y) {
    return x + 0.5 >= box.x()
        && x + 0.5 < box.right()
        && y + 0.5 >= box.y()
        && y + 0.5 < box.bottom();
  }
}
