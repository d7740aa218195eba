package dev.specgate.probe.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static int after(int opened, double load) {
    Pace pace = new Pace(2, () -> load);
    pace.answered(Duration.ofMillis(300));
    IntStream.range(0, opened).forEach(tab -> pace.opened());
    IntStream.range(0, 10).forEach(look -> pace.review());
    return pace.tabs();
  }

  @Test
  void idleCoresGetMoreTabsUpToTheLimit() {
    assertThat(after(3, 0.2)).isEqualTo(6);
    assertThat(after(6, 0.2)).isEqualTo(8);
    assertThat(after(3, 0.75)).isEqualTo(4);
  }

  @Test
  void busyOrUnknownCoresGetNone() {
    assertThat(after(3, 0.9)).isEqualTo(3);
    assertThat(after(3, -1)).isEqualTo(3);
  }

  @Test
  void aLullAmongBusyLooksGetsNone() {
    PrimitiveIterator.OfDouble looks = DoubleStream.of(0, 1, 1, 0.3, 1).iterator();
    Pace pace = new Pace(2, looks::nextDouble);
    pace.answered(Duration.ofMillis(300));
    IntStream.range(0, 3).forEach(tab -> pace.opened());
    while (looks.hasNext()) {
      pace.review();
    }
    assertThat(pace.tabs()).isEqualTo(3);
  }

  @Test
  void aQuickAppGetsNoneUntilEveryTabHasHadAPage() {
    Pace pace = new Pace(2, () -> 0.2);
    pace.answered(Duration.ofMillis(5));
    IntStream.range(0, 3).forEach(tab -> pace.opened());
    IntStream.range(0, 10).forEach(look -> pace.review());
    assertThat(pace.tabs()).isEqualTo(3);

    IntStream.range(0, 3).forEach(tab -> pace.opened());
    assertThat(pace.review()).isEqualTo(6);
  }

  @Test
  void anAppThatIsStillStartingGetsNone() {
    assertThat(after(0, 0)).isEqualTo(3);
  }
}
