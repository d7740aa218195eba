package dev.specgate.cli;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Designs whose frames are fetched together in the background. Each question waits for that. */
final class Prefetched implements Designs {
  private final Designs designs;
  private final CompletableFuture<?> fetching;

  Prefetched(Designs designs, List<FrameId> frames) {
    this.designs = designs;
    this.fetching = CompletableFuture.runAsync(() -> designs.prefetch(frames));
  }

  @Override
  public void prefetch(Collection<FrameId> frames) {
    fetched().prefetch(frames);
  }

  @Override
  public Design design(FrameId frame) {
    return fetched().design(frame);
  }

  @Override
  public Revision revision(String file) {
    return fetched().revision(file);
  }

  private Designs fetched() {
    fetching.join();
    return designs;
  }
}
