package gridsweep.world.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.world.Samples;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
  private static final String ROBOT =
      """
      title = "Recycling robot"
      gamma = 0.9
      start = ["high"]          # or a table
      layout = "high low"

      [parameters]
      alpha = 0.7
      beta = 0.6

      [states.high]
      search = [["alpha", "high", 3], ["1 - alpha", "low", 3]]
      wait = [[1, "high", 1]]

      [states.low]
      search = [["beta", "low", 3], ["1 - beta", "high", -3]]
      wait = [[1, "low", 1]]
      recharge = [[1, "high", 0]]
      """;

  private static World robot(String text, String replacement) {
    return Samples.open("m.toml", ROBOT.replace(text, replacement));
  }

  private static void assertOptimal(World world, double... values) {
    assertThat(DynamicProgramming.solve(world.model()).values())
        .containsExactly(values, within(1e-5));
  }

  @Test
  void theBuiltInModelsHaveThePublishedValues() {
    assertOptimal(Samples.open("m.toml", ROBOT), 23.62205, 21.25984);
    assertOptimal(Worlds.builtIn("recycling-robot"), 23.62205, 21.25984);
    assertOptimal(Worlds.builtIn("recycling-robot").with("beta", 0.9), 26.47826, 25.17391);
    assertOptimal(Worlds.builtIn("student"), 6, 6, 8, 10, 0);
    assertOptimal(Worlds.builtIn("forest"), 26.244, 29.484, 33.484);
    assertOptimal(Worlds.builtIn("random-walk"), 0, 1 / 6.0, 2 / 6.0, 0.5, 4 / 6.0, 5 / 6.0, 0);
    assertOptimal(Worlds.builtIn("max-bias"), 0, -0.1, 0);
  }

  @Test
  void aStudentWhoActsAtRandomHasTheLecturesValues() {
    var model = Worlds.builtIn("student").model();
    assertThat(DynamicProgramming.evaluate(model, Policy.uniform(model)).values())
        .containsExactly(new double[] {-2.3077, -1.3077, 2.6923, 7.3846, 0}, within(1e-4));
  }

  @Test
  void startsMayHaveProbabilitiesAndKeepThemWhenAParameterChanges() {
    var model = robot("[\"high\"] ", "{ high = 0.8, low = \"1/5\" }").with("beta", 0.1).model();
    assertThat(model.startProbability(0)).isEqualTo(0.8);
    assertThat(model.startProbability(1)).isEqualTo(0.2);
  }

  @Test
  void theLayoutHasGapsAndALastRowForStatesThatItLeavesOut() {
    assertThat(robot("high low\"", ". low\"").layout()).containsExactly(List.of(-1, 1), List.of(0));
    assertThat(robot("\"high low\"", "[[\"low\"], \". high\"]").layout())
        .containsExactly(List.of(1), List.of(-1, 0));
    assertThat(robot("layout", "# layout").layout()).isEmpty();
  }

  @Test
  void savingChangesOnlyWhatWasSet() {
    World world = Samples.open("m.toml", ROBOT);
    assertThat(world.toToml()).contains(ROBOT);
    assertThat(world.with("beta", 0.9).with("gamma", 0.5).withStart("low").toToml())
        .contains(
            ROBOT.replace("0.9", "0.5").replace("0.6", "0.9").replace("[\"high\"]", "[\"low\"]"));
    World forest = Worlds.builtIn("forest").with("fire", 1 / 3.0).withStart("1");
    World saved = Samples.open("f.toml", forest.toToml().orElseThrow());
    assertThat(saved.parameters()).isEqualTo(forest.parameters());
    assertThat(saved.model().start(0)).isEqualTo(1);
  }

  @Test
  void chancesThatDependOnEachOtherAreSetTogether() {
    World world = robot("\"1 - alpha\"", "\"beta - 0.3\"");
    assertThat(world.notes().get(0)).contains("line 11", "but not for other values");
    assertThatThrownBy(() -> world.with("alpha", 0.699))
        .hasMessage(
            "m.toml, line 11: state high, action search: the probabilities sum to 0.999, not 1, when alpha is 0.699 and beta is 0.6");
    assertThat(Samples.outcomes(world.with(Map.of("alpha", 0.5, "beta", 0.8)), "high", "search"))
        .containsExactly("high 0.500 3", "low 0.500 3");
  }

  @Test
  void aParameterOfRewardsOrOddsIsNotHeldBelowOne() {
    World world =
        robot(
            "[\"alpha\", \"high\", 3], [\"1 - alpha\",",
            "[\"alpha / (1 + alpha)\", \"high\", \"2 * alpha\"], [\"1 / (1 + alpha)\",");
    assertThat(Samples.outcomes(world.with("alpha", 3), "high", "search"))
        .containsExactly("high 0.750 6", "low 0.250 3");
    assertThatThrownBy(() -> world.with("beta", 3)).hasMessage("beta must be from 0 to 1, not 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1, "low", 1] | [1, "lwo", 1] | line 16: the state "lwo" is not declared; did you mean "low"?
          [1, "low", 1] | [0.9, "low", 1] | line 16: state low, action wait: the probabilities sum to 0.9, not 1
          [1, "low", 1] | [1, "low"] | line 16: an outcome is [probability, next, reward]
          [1, "low", 1] | ["low", 1, 1] | line 16: the probability comes first
          [1, "low", 1] | [1, "low", "1 / (beta - 0.6)"] | line 16: state low, action wait: "1 / (beta - 0.6)" has no value when beta is 0.6
          [1, "low", 1] | [1, "low", nan] | line 16: state low, action wait: "NaN" has no value
          [[1, "low", 1]] | [] | line 16: "wait" needs a list of outcomes
          1 - beta | 1 - betta | line 15: state low, action search: unknown name "betta"; did you mean beta?
          1 - beta | 1 - | line 15: expected a number
          1 - beta | 0.5 - beta | line 15: state low, action search: a probability must be from 0 to 1, not -0.1 when beta is 0.6
          ["high"] | { high = 0.8 } | line 3: the probabilities of the starts sum to 0.8, not 1
          ["high"] | ["full"] | line 3: the state "full" is not declared
          high low | high high | line 4: the layout has "high" twice
          beta = | my-beta = | line 8: a formula cannot name "my-beta"
          beta = | gamma = | line 8: "gamma" must come before the line [parameters]
          gamma = 0.9 | gamma = 9 | line 2: gamma must be from 0 to 1
          gamma = 0.9 | map = "SG" | line 2: a file has either a map or [states]
          """)
  void aFaultIsNamedWithItsLine(String text, String replacement, String message) {
    assertThat(Samples.refusal("m.toml", ROBOT.replace(text, replacement)))
        .startsWith("m.toml, " + message);
  }
}
