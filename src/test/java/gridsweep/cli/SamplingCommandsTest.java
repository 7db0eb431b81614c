package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.command.Numbers;
import gridsweep.lab.methods.Methods;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.Learner;
import gridsweep.solver.mc.Settings;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamplingCommandsTest {
  private final Shell shell = new Shell(Shell.REFERENCE);

  @Test
  void anEstimateStandsBesideTheExactAnswer() {
    Shell.Output output =
        shell.run("estimate frozen-lake --policy optimal --episodes 1e4 --format json");
    JsonNode start = output.state("0,0");
    assertThat(start.path("exact").asDouble()).isCloseTo(0.542026, within(2e-6));
    assertThat(0.542026).isBetween(start.path("low").asDouble(), start.path("high").asDouble());
    assertThat(start.path("visits").asInt()).isEqualTo(10_000);
    assertThat(output.json().path("truncated").asInt(-1)).isZero();
    assertThat(output.json().path("goal_chance").asDouble()).isCloseTo(14.0 / 17, within(1e-5));
  }

  @Test
  void theTextOfALargeWorldListsOnlyVisitedStates() {
    String command = "estimate maze-120 --episodes 1 --max-steps 10";
    List<String> rows = shell.run(command).out().lines().filter(l -> l.matches("\\d+,.*")).toList();
    assertThat(rows).hasSizeBetween(1, 10).anyMatch(row -> row.startsWith("0,0 "));
    assertThat(shell.run(command + " --format csv").out().lines().count()).isGreaterThan(10_000);
  }

  @Test
  void aStepLimitIsCountedAndShown() {
    Shell.Output output =
        shell.run("estimate frozen-lake --policy optimal --max-steps 100 --episodes 500");
    assertThat(output.out()).contains("82.35%, and 74.02% within 100 steps");
    assertThat(output.err()).contains("cut");
  }

  @Test
  void whatIsUnknownIsNull() {
    Shell.Output output =
        shell.run(
            "estimate cliff-walking --policy optimal --method td0 --episodes 5 --format json");
    assertThat(output.state("0,0").path("value").isNull()).isTrue();
    assertThat(output.state("3,0").path("low").isNull()).isTrue();
  }

  @Test
  void theSameSeedGivesTheSameRun() {
    String command = "estimate small-gridworld --episodes 50 --format csv --seed ";
    assertThat(shell.run(command + 3).out())
        .startsWith("state,value,action,")
        .isEqualTo(shell.run(command + 3).out())
        .isNotEqualTo(shell.run(command + 4).out());
  }

  @Test
  void aLearnedPolicyIsScoredByItsExactValue() {
    JsonNode result = shell.run("learn cliff-walking --episodes 5000 --format json").json();
    assertThat(result.path("policy_start_value").asDouble()).isCloseTo(-13, within(1e-6));
    assertThat(result.path("optimal").asBoolean()).isTrue();
    assertThat(shell.run("learn frozen-lake --episodes 3").out())
        .contains("not optimal", "short of 0.5420");
  }

  @Test
  void aUselessPolicyIsNotOptimalWhereValuesAreFlat() {
    assertThat(shell.run("learn maze-100 --gamma 0.9 --episodes 1 --max-steps 1 --summary").out())
        .contains("That is not optimal");
  }

  @Test
  void theHelpGivesEachLearnersDefaultEpsilon() {
    String help = shell.run("learn --help").out().replaceAll("\\s+", " ");
    Simulator lake = Simulator.of(Worlds.builtIn("frozen-lake").model());
    for (Learner learner : Methods.learners()) {
      Control control = Control.start(lake, learner, Settings.DEFAULT);
      double first = control.epsilon();
      control.advance(Long.MAX_VALUE, 50);
      String start = Numbers.exact(first);
      assertThat(help)
          .contains(control.epsilon() < first ? "falls from " + start : start + " for " + learner);
    }
  }

  @Test
  void aStepSizeAloneChoosesQLearning() {
    assertThat(shell.run("learn corridor --alpha 0.5 --episodes 50").out())
        .contains("Method: q-learning");
  }

  @Test
  void aBadSettingIsBadUsage() {
    assertThat(shell.run("learn frozen-lake --episodes 0").status()).isEqualTo(2);
    assertThat(shell.run("estimate frozen-lake --method faulty-last-visit").status()).isEqualTo(2);
  }

  @Test
  void aStepSizeThatWouldBeIgnoredIsRefused() {
    assertThat(
            new Shell(Path.of("")).run("estimate corridor --method weighted-is --alpha 0.1").err())
        .contains("no use for --alpha");
  }
}
