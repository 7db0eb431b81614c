package gridsweep.feature.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.experiment.Experiment;
import gridsweep.solver.dp.Solution;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  @Test
  void theStepRewardOfFourByThreeHasEightPoints() {
    assertThat(TestLabs.in("four-by-three").complete("changes step-reward"))
        .contains("from -2 to 0", "8 points")
        .endsWith("-1.6497, -1.5643, -0.7311, -0.4526, -0.0850, -0.0448, -0.0274, -0.0221.");
  }

  @Test
  void jumpsVisitEveryStretchAndEachHasAnotherPolicy() {
    Lab lab = TestLabs.in("four-by-three", "changes step-reward", "jump 0");
    Set<List<Integer>> policies = new HashSet<>(Set.of(policy(lab)));
    for (int point = 0; point < 8; point++) {
      policies.add(policy(TestLabs.after(lab, "jump up")));
    }
    assertThat(policies).hasSize(9);
    assertThatThrownBy(() -> lab.complete("jump up")).hasMessageContaining("no further point");
    assertThat(lab.complete("jump down")).contains("-0.0221");
  }

  private static List<Integer> policy(Lab lab) {
    Solution optimum = Experiment.solved(lab.experiment().optimum());
    return IntStream.range(0, optimum.model().states()).mapToObj(optimum::action).toList();
  }

  @Test
  void theFarPrizeWinsFromTheDiscountAtWhichTheyTie() {
    String level = "map = \"aS..b\"\n[tiles]\na = { exit = 1 }\nb = { exit = 4 }";
    // γ = 4γ³ at one half.
    assertThat(TestLabs.inLevel(level, "changes gamma").complete("status"))
        .containsPattern("0.5000 +0,1: ← to →");
  }

  @Test
  void carRentalTakesTheTextbooksFourImprovements() {
    Lab lab = TestLabs.in("car-rental");
    assertThat(lab.complete("rounds")).startsWith("No greedy step improves π4.");
    assertThat(lab.complete("values")).contains("421.4141", "636.9896");
  }
}
