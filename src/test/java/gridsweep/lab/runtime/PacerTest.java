package gridsweep.lab.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacerTest {
  private static final double ONCE_AN_HOUR = 1.0 / 3600;

  @Test
  void theFirstPieceIsDueAtOnceAndTheNextAfterItsInterval() {
    Pacer pacer = new Pacer();
    assertThat(pacer.due(ONCE_AN_HOUR)).isEqualTo(1);
    pacer.spend(1, ONCE_AN_HOUR);
    assertThat(pacer.due(ONCE_AN_HOUR)).isZero();
    assertThat(pacer.millisUntilDue()).isBetween(3_000_000L, 3_600_001L);
  }

  @Test
  void aDelayHoldsBackOnlyWorkThatIsWatched() {
    Pacer pacer = new Pacer();
    pacer.delay(3_600_000);
    assertThat(pacer.mustWait(true)).isTrue();
    assertThat(pacer.mustWait(false)).isFalse();
    pacer.delay(0);
    assertThat(pacer.mustWait(true)).isFalse();
  }
}
