package dev.specgate.engine.port;

import dev.specgate.engine.paint.Picture;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A measured page that is still open, with its clock stopped. For one thread. */
public interface LivePage extends AutoCloseable {
  Snapshot snapshot();

  /** Enough to tell that nothing changed: it may lack the values that only place things. */
  default Snapshot glance() {
    return snapshot();
  }

  /** All that the page paints, with masks applied. Taken once. */
  Picture picture();

  /** Enough to tell that no pixel changed. Where it differs, only {@link #picture()} is sure. */
  default Picture quickPicture() {
    return picture();
  }

  /**
   * A selector that matches only this node's element; {@code >>>} enters a shadow root or frame.
   */
  String selector(Node node);

  /** The nodes of {@link #snapshot()} whose element matches, in shadow roots and frames too. */
  List<Node> select(String selector);

  /** The address that the page ended up at, then the target of each of its links. */
  List<String> links();

  /** Says whose cascades are about to be asked for, so that the browser can work ahead. */
  default void anticipate(List<Node> nodes) {}

  /** Why a node of {@link #snapshot()} has its value of a CSS property. */
  Cascade cascade(Node node, String property);

  /** Those of these files that the page loaded just as they are written. */
  default List<Path> loadedAsWritten(Collection<Path> files) {
    return List.of();
  }

  /** The same capture once more, with other texts for files of {@link #loadedAsWritten}. */
  default LivePage reloadedWith(Map<Path, String> texts) {
    throw new IllegalArgumentException("The page loaded none of " + texts.keySet());
  }

  @Override
  void close();
}
