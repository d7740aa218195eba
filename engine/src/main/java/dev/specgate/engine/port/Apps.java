package dev.specgate.engine.port;

import dev.specgate.engine.config.App;
import java.net.URI;

/** The servers behind the screens. Safe for use by several threads at once. */
public interface Apps extends AutoCloseable {
  /** The page's URL, once its server answers. Starts each server at most once. */
  URI serve(App app);

  /** Stops what {@link #serve} started. */
  @Override
  void close();
}
