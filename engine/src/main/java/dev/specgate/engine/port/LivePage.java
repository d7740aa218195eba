package dev.specgate.engine.port;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;

/** A measured page that is still open, with its clock stopped. For one thread. */
public interface LivePage extends AutoCloseable {
  Snapshot snapshot();

  /** The whole page as a PNG, one pixel to a CSS pixel, with masks applied. Taken once. */
  byte[] picture();

  /**
   * A selector that matches only this node's element; {@code >>>} enters a shadow root or frame.
   */
  String selector(Node node);

  /** Why a node of {@link #snapshot()} has its value of a CSS property. */
  Cascade cascade(Node node, String property);

  @Override
  void close();
}
