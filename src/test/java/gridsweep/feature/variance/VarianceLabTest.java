package gridsweep.feature.variance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import org.junit.jupiter.api.Test;

class VarianceLabTest {
  @Test
  void pricesAnAccuracyOnTheLake() {
    Lab lab = TestLabs.in("frozen-lake", "policy optimal");
    assertThat(lab.complete("variance"))
        .contains("0,0 is worth 0.542", "σ 0.3077, so ±0.01 takes 3,640 episodes", "100,000");

    VarianceLab variance = (VarianceLab) lab.activity().orElseThrow();
    VarianceLab.Measurement last = variance.points().get(variance.points().size() - 1);
    assertThat(last.estimates()).doesNotHaveDuplicates();
    assertThat(last.error(0.5420259)).isLessThan(3 * 0.3077 / Math.sqrt(100_000));
  }

  @Test
  void countsTheLookupsOfSweeping() {
    // Three sweeps of three states, each of which reads one outcome.
    Lab lab = TestLabs.inLevel("gamma = 1\nstep_reward = -1\nmap = \"S..G\"", "policy optimal");
    assertThat(lab.complete("variance 0,0 0.5"))
        .contains("takes 1 episode (3 moves)", "in 9 lookups");
  }

  @Test
  void refusesWhatHasNoMean() {
    Lab lab = TestLabs.inLevel("gamma = 1\nstep_reward = -1\nmap = \"S#G\"");
    assertThatThrownBy(() -> lab.complete("variance")).hasMessageContaining("lose for ever");
    assertThatThrownBy(() -> lab.complete("variance 0,2"))
        .hasMessageContaining("nothing to estimate");
  }

  @Test
  void givesTheExactChanceOfTheGoal() {
    assertThat(TestLabs.in("frozen-lake").complete("chance 100"))
        .isEqualTo(
            "The optimal policy is worth 0.542. It reaches the goal 82.35% of the time, and 74.02% within 100 steps.");
    assertThat(TestLabs.in("frozen-lake", "algorithm first-visit").complete("chance"))
        .contains("random policy", "1.39% of the time.");
    assertThat(TestLabs.in("teleport-grid").complete("chance")).endsWith("no goal to reach.");
  }
}
