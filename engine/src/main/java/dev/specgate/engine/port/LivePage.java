package dev.specgate.engine.port;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;
import java.util.List;

/** A measured page that is still open, with its clock stopped. For one thread. */
public interface LivePage extends AutoCloseable {
  Snapshot snapshot();

  /** Enough to tell that nothing changed: it may lack the values that only place things. */
  default Snapshot glance() {
    return snapshot();
  }

  /** The whole page as a PNG, one pixel to a CSS pixel, with masks applied. Taken once. */
  byte[] picture();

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

  @Override
  void close();
}
