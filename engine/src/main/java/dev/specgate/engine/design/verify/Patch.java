package dev.specgate.engine.design.verify;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tree.Box;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A part of a picture on a coarse grid, blurred so that anti-aliasing does not count. */
final class Patch {
  private static final long MAX_PIXELS = 64_000_000;
  private static final int CHANNELS = 3;

  /** A PNG whose width spans a known number of CSS pixels. */
  record Picture(BufferedImage image, double scale) {
    static Picture of(byte[] png, double cssWidth) {
      ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
      try {
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
          throw new IOException("more than 64 megapixels");
        }
        BufferedImage image = reader.read(0);
        return new Picture(image, image.getWidth() / cssWidth);
      } catch (IOException e) {
        throw Fault.infrastructure(
            "A picture for the pixel pass cannot be read ("
                + e.getMessage()
                + "). Run \"specgate figma pull\", or pass --skip-pixel.",
            e);
      }
    }

    Box bounds() {
      return new Box(0, 0, image.getWidth() / scale, image.getHeight() / scale);
    }
  }

  private final int columns;
  private final int rows;
  private final double[] cells;

  /** {@code backdrop} shows where the picture is transparent. */
  Patch(Picture picture, Box box, int columns, int rows, Colour backdrop) {
    this.columns = columns;
    this.rows = rows;
    this.cells = new double[columns * rows * CHANNELS];
    double scale = picture.scale;
    double width = box.width() / columns * scale;
    double height = box.height() / rows * scale;
    BufferedImage image = picture.image;
    int left = clamp((int) Math.floor(box.x() * scale), image.getWidth());
    int top = clamp((int) Math.floor(box.y() * scale), image.getHeight());
    int right = clamp((int) Math.ceil(box.right() * scale) - 1, image.getWidth());
    int bottom = clamp((int) Math.ceil(box.bottom() * scale) - 1, image.getHeight());
    int stride = Math.max(1, right - left + 1);
    int[] pixels = image.getRGB(left, top, stride, Math.max(1, bottom - top + 1), null, 0, stride);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Box window =
            new Box(
                box.x() * scale + (column - 1) * width - left,
                box.y() * scale + (row - 1) * height - top,
                3 * width,
                3 * height);
        average(pixels, stride, window, backdrop, (row * columns + column) * CHANNELS);
      }
    }
  }

  Colour at(int column, int row) {
    int cell = (row * columns + column) * CHANNELS;
    return new Colour(cells[cell], cells[cell + 1], cells[cell + 2], 1);
  }

  /** The largest step in any channel between cells two apart: how hard its edges are. */
  double sharpness() {
    double step = 0;
    for (int i = 0; i < cells.length; i++) {
      int right = i + 2 * CHANNELS;
      int below = i + 2 * columns * CHANNELS;
      step =
          Math.max(
              step, i / CHANNELS % columns + 2 < columns ? Math.abs(cells[i] - cells[right]) : 0);
      step = Math.max(step, below < cells.length ? Math.abs(cells[i] - cells[below]) : 0);
    }
    return step;
  }

  /** The colour nearest to {@code colour} in the range of a cell and its neighbours, widened. */
  Colour nearest(Colour colour, int column, int row, double give) {
    double[] wanted = {colour.red(), colour.green(), colour.blue()};
    for (int channel = 0; channel < CHANNELS; channel++) {
      double low = 1;
      double high = 0;
      for (int i = 0; i < 9; i++) {
        double value =
            cells[
                (clamp(row + i / 3 - 1, rows) * columns + clamp(column + i % 3 - 1, columns))
                        * CHANNELS
                    + channel];
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      wanted[channel] = Math.max(low - give, Math.min(high + give, wanted[channel]));
    }
    return new Colour(wanted[0], wanted[1], wanted[2], 1);
  }

  /** Weighs each pixel by how much of it lies in the window. */
  private void average(int[] pixels, int stride, Box window, Colour backdrop, int cell) {
    double[] behind = {backdrop.red(), backdrop.green(), backdrop.blue()};
    double total = 0;
    int lines = pixels.length / stride;
    for (int y = Math.max(0, (int) window.y()); y < Math.min(lines, window.bottom()); y++) {
      double high = Math.min(y + 1, window.bottom()) - Math.max(y, window.y());
      for (int x = Math.max(0, (int) window.x()); x < Math.min(stride, window.right()); x++) {
        double weight = high * (Math.min(x + 1, window.right()) - Math.max(x, window.x()));
        int argb = pixels[y * stride + x];
        double alpha = (argb >>> 24) / 255.0;
        for (int channel = 0; channel < CHANNELS; channel++) {
          cells[cell + channel] +=
              weight
                  * (alpha * (argb >> (16 - 8 * channel) & 255) / 255
                      + (1 - alpha) * behind[channel]);
        }
        total += weight;
      }
    }
    for (int channel = 0; channel < CHANNELS && total > 0; channel++) {
      cells[cell + channel] /= total;
    }
  }

  private static int clamp(int index, int length) {
    return Math.clamp(index, 0, length - 1);
  }
}
