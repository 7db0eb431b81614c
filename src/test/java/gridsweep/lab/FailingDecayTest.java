package gridsweep.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class FailingDecayTest {
  @Test
  void theRunStopsThereAndCanBeUndoneOrMended() {
    Lab lab = TestLabs.in("corridor", "algorithm sarsa", "epsilon sqrt(1-k/50)");
    assertThatThrownBy(() -> lab.complete("run")).hasMessageContainingAll("sqrt(1-k/50)", "k = 51");
    assertThat(lab.experiment().rounds()).isEqualTo(50);
    assertThat(lab.millisUntilDue()).isEqualTo(Activity.IDLE);
    assertThatThrownBy(() -> lab.complete("step 1")).hasMessageContaining("k = 51");

    double learned = TestLabs.value(lab, "0,0");
    TestLabs.after(lab, "undo", "redo");
    assertThat(TestLabs.value(lab, "0,0")).isEqualTo(learned);
    TestLabs.after(lab, "epsilon 0.1", "sweep 10");
    assertThat(lab.experiment().solver().finished()).isFalse();
  }

  @Test
  void aRaceStops() {
    Lab lab = TestLabs.in("corridor", "algorithm sarsa", "alpha 0.1/(9-n)", "race sarsa td0");
    assertThatThrownBy(() -> lab.complete("run")).hasMessageContainingAll("0.1/(9-n)", "n = 9");
  }

  @Test
  void anExperimentStops() {
    Lab lab = TestLabs.in("corridor");
    assertThat(lab.complete("experiment --method sarsa --epsilon sqrt(1-k/50)")).contains("k = 51");
  }
}
