package gridsweep.world;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the models alone, with no solver, against answers from SciPy and Gymnasium's tables. */
class ReferenceModelsTest {
  static Stream<String> solvedCases() {
    return Samples.reference("answers.jsonl")
        .lines()
        .filter(line -> line.matches("\\{\"command\": \"solve [^ ]+\",.*"));
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("solvedCases")
  void theReferenceValuesSolveTheBellmanEquationWithTheSameTies(String line) throws IOException {
    JsonNode answer = new ObjectMapper().readTree(line);
    String name = answer.get("command").asText().split(" ")[1];
    Model model =
        (name.endsWith(".json") ? open(name, Samples.reference(name)) : Worlds.builtIn(name))
            .model();
    assertThat(model.states()).as(name).isEqualTo(answer.get("values").size());
    double[] values = new double[model.states()];
    Arrays.setAll(values, state -> answer.get("values").get(model.stateName(state)).asDouble());
    for (int state = 0; state < values.length; state++) {
      double best = model.terminal(state) ? 0 : Double.NEGATIVE_INFINITY;
      List<String> tied = new ArrayList<>();
      for (int action = 0; action < model.actions(state); action++) {
        double q = Bellman.q(model, next -> values[next], state, action);
        best = Math.max(best, q);
        if (q > values[state] - 1e-9) {
          tied.add(model.actionName(state, action));
        }
      }
      List<String> expected = new ArrayList<>();
      answer
          .get("actions")
          .get(model.stateName(state))
          .forEach(action -> expected.add(action.asText()));
      assertThat(best)
          .as("%s at %s", name, model.stateName(state))
          .isCloseTo(values[state], within(1e-9));
      assertThat(tied).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"frozen-lake, left down right up", "cliff-walking, up right down left"})
  void levelsMoveAsGymnasiumDoes(String name, String actionNames) throws IOException {
    Model model = Worlds.builtIn(name).model();
    JsonNode table = new ObjectMapper().readTree(Samples.reference("gymnasium/" + name + ".json"));
    Board board = Worlds.builtIn(name).board();
    for (int state = 0; state < model.states(); state++) {
      // No one stands on the cliff, where Gymnasium charges again for a bump.
      boolean cliff = board.terrain(0, board.rowOf(state), board.columnOf(state)) == Terrain.CLIFF;
      for (int theirs = 0; !cliff && theirs < model.actions(state); theirs++) {
        Map<String, Double> difference = new HashMap<>();
        for (JsonNode outcome : table.get("" + state).get("" + theirs)) {
          difference.merge(
              outcome.get(1).asInt() + " " + outcome.get(2).asDouble(),
              outcome.get(0).asDouble(),
              Double::sum);
        }
        int ours = model.action(state, actionNames.split(" ")[theirs]);
        for (int o = 0; o < model.outcomes(state, ours); o++) {
          difference.merge(
              model.next(state, ours, o) + " " + model.reward(state, ours, o),
              -model.probability(state, ours, o),
              Double::sum);
        }
        assertThat(difference.values()).isNotEmpty().allMatch(gap -> Math.abs(gap) < 1e-12);
      }
    }
  }
}
