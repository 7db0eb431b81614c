package gridsweep.lab.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EpisodeRunsTest {
  @ParameterizedTest
  @ValueSource(strings = {"first-visit", "every-visit", "td0"})
  void estimatesTheLakeUnderItsBestPolicy(String method) {
    Lab lab = TestLabs.in("frozen-lake", "algorithm " + method, "policy optimal");
    assertThat(lab.complete("sweep 10000"))
        .startsWith("Episode 10,000")
        .endsWith("it is worth 0.542.");
    assertThat(TestLabs.value(lab, "0,0")).isCloseTo(0.542, within(0.02));
  }

  @Test
  void theFaultsGiveTheirWellKnownWrongAnswers() {
    Lab lab = TestLabs.in("frozen-lake", "algorithm first-visit", "policy optimal");
    TestLabs.after(lab, "fault last-visit", "sweep 5000");
    assertThat(TestLabs.value(lab, "0,0")).isBetween(0.62, 0.74);

    TestLabs.after(lab, "fault limit-as-end", "max-steps 100", "sweep 20000");
    assertThat(TestLabs.value(lab, "0,0")).isCloseTo(0.5203, within(0.007));
    assertThat(lab.complete("status"))
        .contains("faulty-limit-as-end", "limit 100", "were cut at step 100");
  }

  @Test
  void aTaskWithNoEndSaysThatItsEpisodesAreCut() {
    Lab lab = TestLabs.in("teleport-grid", "algorithm first-visit");
    assertThat(lab.complete("sweep 3")).startsWith("Episode 3 was cut on move");
    assertThat(lab.complete("status")).contains("Every episode was cut");
  }

  @Test
  void monteCarloLearnsNothingBeforeTheEndAndTdDoes() {
    String level = "gamma = 1\nstep_reward = -1\nmap = \"S..G\"";
    Lab averaging = TestLabs.inLevel(level, "algorithm first-visit", "policy optimal");
    assertThat(averaging.complete("backup"))
        .isEqualTo("Went → to 0,1, reward -1. No learning before the end.");
    assertThat(TestLabs.value(averaging, "0,0")).isNaN();

    Lab bootstrapping = TestLabs.inLevel(level, "algorithm td0", "policy optimal", "alpha 0.5");
    assertThat(bootstrapping.complete("backup")).endsWith("v(0,0): 0 to -0.5.");
  }

  @Test
  void aLearnedPolicyIsScoredByItsExactValue() {
    Lab lab = TestLabs.in("cliff-walking", "algorithm q-learning");
    assertThat(lab.complete("sweep 1000")).endsWith("Its policy is worth -13, the best there is.");
    assertThat(
            TestLabs.after(lab, "algorithm sarsa", "epsilon 0.1", "reset").complete("sweep 2000"))
        .containsPattern("Its policy is worth -1[57]; the best, -13");
  }

  @Test
  void aLearnerTakesNothingFromTheModel() {
    Lab lab = TestLabs.in("frozen-lake", "sweep 100", "algorithm q-learning");
    assertThat(TestLabs.value(lab, "3,2")).isNaN();
  }
}
