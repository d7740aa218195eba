package dev.specgate.engine.tolerance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabTest {
  /**
   * From Table I of Sharma, Wu and Dalal, "The CIEDE2000 color-difference formula" (2005): the blue
   * region, a neutral, both sides of the hue discontinuity, a large step, near white and near
   * black.
   */
  @ParameterizedTest
  @CsvSource({
    "50, 2.6772, -79.7751, 50, 0, -82.7485, 2.0425",
    "50, 2.8361, -74.0200, 50, 0, -82.7485, 3.4412",
    "50, -1.3802, -84.2814, 50, 0, -82.7485, 1.0000",
    "50, 0, 0, 50, -1, 2, 2.3669",
    "50, 2.49, -0.001, 50, -2.49, 0.0009, 7.1792",
    "50, 2.49, -0.001, 50, -2.49, 0.0010, 7.1792",
    "50, 2.49, -0.001, 50, -2.49, 0.0011, 7.2195",
    "50, -0.001, 2.49, 50, 0.0009, -2.49, 4.8045",
    "50, -0.001, 2.49, 50, 0.0010, -2.49, 4.8045",
    "50, -0.001, 2.49, 50, 0.0011, -2.49, 4.7461",
    "50, 2.5, 0, 50, 0, -2.5, 4.3065",
    "50, 2.5, 0, 73, 25, -18, 27.1492",
    "90.8027, -2.0831, 1.4410, 91.1528, -1.6435, 0.0447, 1.4441",
    "2.0776, 0.0795, -1.1350, 0.9033, -0.0636, -0.5514, 0.9082"
  })
  void matchesThePublishedPairs(
      double l1, double a1, double b1, double l2, double a2, double b2, double published) {
    Lab one = new Lab(l1, a1, b1);
    Lab other = new Lab(l2, a2, b2);
    assertThat(one.distance(other)).isCloseTo(published, within(1e-4));
    assertThat(other.distance(one)).isCloseTo(published, within(1e-4));
  }

  @Test
  void convertsFromSrgbUnderD65() {
    assertThat(Lab.of(new Colour(1, 0, 0, 1)).distance(new Lab(53.24, 80.09, 67.20)))
        .isLessThan(0.01);
    assertThat(Colour.WHITE.distance(Colour.BLACK)).isCloseTo(100, within(1e-3));
  }
}
