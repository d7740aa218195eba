package dev.specgate.testbed.benchmark.edits;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** The random choices for one case. They depend on its seed and number, and on no other case. */
final class Dice {
  private final Random random;

  Dice(int seed, int number) {
    // Neighbouring seeds give Random similar first numbers, so they are scrambled first.
    random = new Random(new SplittableRandom(((long) seed << 32) + number).nextLong());
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  <T> Optional<T> pickIfAny(List<T> choices) {
    return choices.isEmpty() ? Optional.empty() : Optional.of(pick(choices));
  }

  /** One of the distinct choices, but not {@code current}. */
  Optional<String> pickOther(String current, List<String> choices) {
    return pickIfAny(choices.stream().distinct().filter(other -> !other.equals(current)).toList());
  }
}
