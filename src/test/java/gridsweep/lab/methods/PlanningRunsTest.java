package gridsweep.lab.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.command.CommandException;
import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanningRunsTest {
  private static final String ROOM =
      "gamma = 0.9\nmap = \"\"\"\n" + "..........\n".repeat(9) + "......S..G\n\"\"\"";

  @Test
  void qIterationReachesTheTruthAndShowsItsCostBesideThatOfV() {
    Lab lab = TestLabs.in("frozen-lake", "algorithm q-iteration");
    assertThat(lab.complete("explain")).contains("γ·max q", "q(↑) ←", "q 44, v 11");
    assertThat(lab.complete("sweep")).contains("44 backups, where v takes 11");
    assertThat(lab.complete("backup")).contains("Backed up up at 0,0");
    lab.complete("run");
    assertThat(TestLabs.value(lab, "0,0")).isCloseTo(0.5420259, within(2e-6));
    lab.complete("paint wall 3,1");
    assertThat(TestLabs.value(lab, "0,0")).isCloseTo(0.5420259, within(2e-6));
  }

  @Test
  void rtdpIsRightOnItsRouteAndLeavesTheRestBlank() {
    Lab lab = TestLabs.inLevel("step_reward = -1\n" + ROOM, "algorithm rtdp");
    assertThat(lab.complete("run")).contains("untouched", "Right in the 3 states on its route");
    assertThat(TestLabs.value(lab, "9,6")).isCloseTo(-1 - 0.9 + 0.81, within(1e-9));
    assertThat(lab.experiment().run().shownValue(lab.world().state("0,0"))).isNaN();
  }

  @Test
  void rtdpIsRefusedWhereValuesHaveNoCeiling() {
    Lab lab = TestLabs.in("teleport-grid", "gamma 1");
    assertThatThrownBy(() -> lab.complete("algorithm rtdp")).isInstanceOf(CommandException.class);
  }

  @Test
  void aTileForEachCellIsExactAndCoarseOnesAreNot() {
    Lab lab = TestLabs.inLevel(ROOM, "algorithm fitted", "features tiles", "tiles 10", "run");
    assertThat(TestLabs.value(lab, "0,0")).isCloseTo(Math.pow(0.9, 17), within(1e-6));
    assertThat(TestLabs.after(lab, "tiles 2").complete("run")).contains("true error is 0.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"value-iteration", "policy-iteration", "modified-policy-iteration"})
  void endsWithArrowsThatLeadToTheGoalWhereValuesAreFlat(String method) {
    String corridor = "gamma = 0.5\nstep_reward = -1\nmap = \"S" + ".".repeat(58) + "G\"";
    Lab lab = TestLabs.inLevel(corridor, "algorithm " + method, "run");
    assertThat(lab.complete("values policy"))
        .contains("right")
        .doesNotContain("up", "down", "left");
    assertThat(lab.complete("chance")).contains("100.00%");
  }

  @Test
  void reportsDivergence() {
    Lab lab = TestLabs.inLevel(ROOM, "algorithm fitted", "degree 6", "samples 30");
    assertThat(lab.complete("run")).contains("diverged");
  }
}
