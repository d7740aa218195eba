package dev.specgate.engine.design;

import java.util.Collection;

/**
 * Where designs come from. One instance pins one revision of each file for as long as it lives.
 * Safe for use by several threads at once.
 */
public interface Designs {
  /** Asks for many frames at the price of one. Failures wait until {@link #design} is called. */
  void prefetch(Collection<FrameId> frames);

  Design design(FrameId frame);

  /** The cheapest way to learn whether a file changed. */
  Revision revision(String file);
}
