package dev.specgate.reporter.jenkins;

import java.util.Map;
import java.util.Optional;

/** A build's environment, in which a parameter that was left empty counts as unset. */
record Variables(Map<String, String> all) {
  Optional<String> get(String name) {
    return Optional.ofNullable(all.get(name)).map(String::strip).filter(value -> !value.isEmpty());
  }

  boolean has(String name) {
    return get(name).isPresent();
  }
}
