package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One side's knowledge of one screenshot: its pixels, its fingerprint, or both. */
public final class View {
  /** The picture beside a format 1 lock shows no more of a page. */
  private static final int FORMAT_1_HEIGHT = 16_384;

  final Viewpoint viewpoint;
  final Node base;
  final @Nullable String digest;
  final Fingerprint.@Nullable Entry stored;
  final Supplier<Optional<Pixels>> pixels;

  private View(
      Viewpoint viewpoint,
      Node base,
      @Nullable String digest,
      Fingerprint.@Nullable Entry stored,
      Supplier<Optional<Pixels>> pixels) {
    this.viewpoint = viewpoint;
    this.base = base;
    this.digest = digest;
    this.stored = stored;
    this.pixels = pixels;
  }

  /** Of a page that is open. */
  public static List<View> of(Node root, Picture picture) {
    List<Node> nodes = root.flatten();
    return picture.screenshots().stream()
        .map(shot ->
            new View(
                shot.viewpoint(),
                nodes.get(shot.viewpoint().scroller()),
                shot.digest(),
                null,
                () -> Optional.of(Pixels.of(shot))))
        .toList();
  }

  /** Of a lock. {@code reference} is the picture beside it, which may be absent or another's. */
  public static List<View> of(
      Node root, Fingerprint fingerprint, Supplier<Optional<byte[]>> reference) {
    List<Node> nodes = root.flatten();
    return fingerprint.entries().stream()
        .map(entry ->
            new View(
                entry.viewpoint(),
                nodes.get(entry.viewpoint().scroller()),
                entry.digest(),
                entry,
                () ->
                    entry.viewpoint().isBand()
                        ? reference
                            .get()
                            .flatMap(png -> Pixels.decode(png, entry.viewpoint().area()))
                        : Optional.empty()))
        .toList();
  }

  /** Of a format 1 lock, which has no fingerprint. None, unless its picture is of this tree. */
  public static List<View> ofFormatOne(Node root, byte[] reference) {
    Box page =
        Viewpoint.picturedPartOf(root)
            .intersection(new Box(0, 0, Viewpoint.WIDEST, FORMAT_1_HEIGHT));
    return Viewpoint.bandsOf(page).stream()
        .flatMap(band ->
            Pixels.decode(reference, band.area())
                .map(pixels -> new View(band, root, null, null, () -> Optional.of(pixels)))
                .stream())
        .toList();
  }

  /** The root, or the box that was scrolled. */
  public Node base() {
    return base;
  }

  /** The part of the tree that it shows, in the tree's own coordinates. */
  public Box shown() {
    return viewpoint.scroll().applyTo(viewpoint.area());
  }
}
