package gridsweep.lab;

import static gridsweep.lab.TestLabs.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.command.CommandException;
import gridsweep.lab.experiment.ErrorCurve;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
  @ParameterizedTest
  @ValueSource(strings = {"synchronous", "in-place", "prioritized", "reverse", "random"})
  void aRunStopsAtTheTrueValues(String order) {
    Lab lab = TestLabs.in("frozen-lake", "order " + order);
    assertThat(lab.complete("run")).contains("within 1e-6");
    assertThat(value(lab, "0,0")).isCloseTo(0.542025932, within(1e-6));
  }

  @Test
  void switchingKeepsTheValuesAndTheCounts() {
    Lab lab = TestLabs.in("small-gridworld", "algorithm evaluate", "sweep 2");
    TestLabs.after(lab, "order in-place", "gamma 0.9", "slip 0.2", "algorithm policy-iteration");
    assertThat(value(lab, "0,1")).isEqualTo(-1.75);
    assertThat(lab.experiment().rounds()).isEqualTo(2);
    assertThat(lab.experiment().work().backups()).isEqualTo(28);
    assertThat(lab.experiment().updates(1)).isEqualTo(2);
  }

  @Test
  void marksTheSweepFromWhichThePolicyIsOptimal() {
    Lab lab = TestLabs.in("small-gridworld", "algorithm evaluate", "sweep 20");
    assertThat(ErrorCurve.optimalSince(lab.recording().points()).orElseThrow().rounds())
        .isEqualTo(3);
  }

  @Test
  void saysWhenATableSettlesAwayFromTheTruth() {
    Lab lab = TestLabs.inLevel("gamma = 1\nmap = 'S.x'\ntiles.x = { enter = 1, exit = -2 }");
    assertThat(lab.complete("run")).contains("settled, but 1 away from the true values");
    assertThat(value(lab, "0,0")).isEqualTo(1);
  }

  @Test
  void aRunWithNoAnswerEndsAndSaysWhy() {
    Lab lab = TestLabs.in("teleport-grid", "gamma 1");
    assertThat(lab.complete("run")).contains("without bound");
  }

  @Test
  void aWalledOffCellDoesNotKeepARunGoing() {
    Lab lab = TestLabs.inLevel("gamma = 1\nstep_reward = -1\nmap = '.#SG'");
    assertThat(lab.complete("run")).contains("-inf");
    assertThat(lab.experiment().rounds()).isLessThan(5);
  }

  @Test
  void thePolicyViewEarnsItsValuesWhereWalkingIntoAWallTies() {
    Lab lab = TestLabs.in("corridor", "gamma 1", "run");
    assertThat(lab.complete("values policy")).contains("right").doesNotContain("up");
  }

  @Test
  void backsUpAChosenCell() {
    Lab lab = TestLabs.in("corridor", "backup 0,10", "backup 0,9");
    assertThat(value(lab, "0,9")).isEqualTo(0.9);
    assertThatThrownBy(() -> lab.complete("backup 0,11")).isInstanceOf(CommandException.class);
    assertThatThrownBy(() -> lab.complete("backup 5,5")).hasMessageContaining("5,5");
  }

  @Test
  void explainsEveryOutcomeOfABackup() {
    Lab lab = TestLabs.in("four-by-three", "sweep");
    assertThat(lab.complete("explain 0,2"))
        .containsPattern("\\.80 +0,3 +-0.04 +1.00")
        .contains("v ← max q = 0.752");
  }

  @Test
  void anInterruptedLineIsNotTakenUpByTheNext() {
    Lab lab = TestLabs.in("frozen-lake");
    lab.complete("algorithm first-visit");
    String reply = lab.commands().execute("sweep 900000000");
    Thread.currentThread().interrupt();
    lab.finish(reply);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(lab.millisUntilDue()).isEqualTo(Activity.IDLE);
  }
}
