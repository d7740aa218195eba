package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import org.jspecify.annotations.Nullable;

/**
 * An edit that accounts for a cause.
 *
 * @param id equal for the causes that it made; null when the line may hold several edits
 */
record Lead(Cascade.Place place, @Nullable String id) {
  static Lead line(Cascade.Place place) {
    return new Lead(place, place.toString());
  }
}
