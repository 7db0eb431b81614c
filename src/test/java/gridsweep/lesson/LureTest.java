package gridsweep.lesson;

import static gridsweep.lesson.TestAttempts.enter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.lure.LureAgent;
import gridsweep.lesson.lure.LureGenerator;
import gridsweep.lesson.lure.LurePuzzle;
import gridsweep.lesson.lure.LureSearch;
import gridsweep.lesson.lure.LureToken;
import gridsweep.lesson.lure.TokenLayout;
import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LureTest {
  private static final String HALL =
      """
      title = "Hall"
      [levels.hall]
      gamma = 0.9
      step_reward = -1
      map = [".S#..##", "#.#.b.#", "...#...", "k.#..a.", "......#"]
      tiles = { a = { terminal = true, enter = 10 }, b = { terminal = true, enter = 20 }, k = {} }
      [[stage]]
      task = "lure"
      world = "hall"
      text = "Go."
      tokens = { coin = 3, toll = -5 }
      agents = [{ via = "k", exit = "a" }]
      """;

  private final List<Judgement> judged = new ArrayList<>();

  private Attempt attempt(String file) {
    return TestAttempts.of(file, judged::add);
  }

  @Test
  void aTieIsBlamedOnlyIfOneOfTheTiedRoutesWouldWin() {
    String square =
        HALL.replaceFirst("map = .*", "map = ['S..', 'k..', '..a']")
            .replace("toll = -5", "toll = -9");
    Attempt attempt = attempt(square.replace("b = { terminal = true, enter = 20 }, ", ""));

    enter(attempt, "check; place toll 1,1; place toll 2,0; check");

    assertThat(judged.get(0).reply()).contains("without k", "only ties");
    assertThat(judged.get(1).reply()).contains("without k").doesNotContain("ties");
  }

  @Test
  void anInstructorsMapGetsItsParAndOnlyAHandedInLayoutIsJudged() {
    Attempt attempt = attempt(HALL);

    enter(attempt, "place coin 2,0; try");
    assertThat(judged).isEmpty();
    enter(attempt, "check; undo; place toll 2,4; place toll 3,1; place toll 3,4; check");

    assertThat(attempt.par()).isEqualTo(3);
    assertThat(judged.get(0).reply()).contains("farms a coin");
    assertThat(judged.get(1).won()).isTrue();
    assertThat(judged.get(1).cost()).isEqualTo(3);
  }

  @Test
  void everyTiedRouteMustWin() {
    Attempt attempt = attempt(HALL.replaceAll("map = .*", "map = ['Sk', '.a']"));

    enter(attempt, "check");

    assertThat(judged.get(0).reply()).contains("without k", "tie");
    assertThat(attempt.par()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          via = "k"   | via = "z"    | line 12: the map has no open cell "z"
          exit = "a"  | exit = "k"   | line 12: the map has no terminal cell "k"
          gamma = 0.9 | gamma = 1    | a gamma from 0 to 0.99
          coin = 3    | coin = -2    | line 11: a coin must pay more
          via = "k",  | avoid = "b", | no open cell "b"
          .S#..##     | ..#..##      | exactly one S
          coin = 3, toll = -5 | toll = -1.001 | no placing of tokens
          """)
  void aFaultyStageIsRefused(String right, String wrong, String message) {
    assertThatThrownBy(() -> attempt(HALL.replace(right, wrong))).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
  void parIsTheFewestTokensByTheExactSolver(int level) {
    TokenLayout best = LureGenerator.SEARCH.puzzle(level, 1);
    LurePuzzle puzzle = best.puzzle();
    int par = best.tokens().size();

    assertThat(wins(puzzle, best.tokens())).isTrue();
    assertThat(anyWins(puzzle, Map.of(), 0, par - 1)).isFalse();
    assertThat(LureSearch.fewestTokens(puzzle, par).orElseThrow().tokens()).hasSize(par);
  }

  /** Codes are shared and stored, so a name must keep its puzzle. */
  @Test
  void aNameKeepsItsMap() {
    assertThat(IntStream.rangeClosed(1, 9))
        .map(level -> LureGenerator.SEARCH.puzzle(level, 1).puzzle().world().board())
        .map(
            board ->
                IntStream.range(0, board.columns())
                    .mapToObj(column -> String.valueOf(board.symbol(0, 0, column)))
                    .collect(Collectors.joining()))
        .containsExactly(
            "S....# ...#.. S.#... S##b#.. ..#.#.. ...a#.. ......# ....... ###....".split(" ", -1));
  }

  private static boolean anyWins(
      LurePuzzle puzzle, Map<Integer, LureToken> tokens, int from, int more) {
    boolean wins = wins(puzzle, tokens);
    for (int i = from; more > 0 && i < puzzle.floor().size(); i++) {
      for (LureToken token : puzzle.tokens()) {
        Map<Integer, LureToken> added = new HashMap<>(tokens);
        added.put(puzzle.floor().get(i), token);
        wins |= anyWins(puzzle, added, i + 1, more - 1);
      }
    }
    return wins;
  }

  /** Paints the tokens as tiles, solves that world, and follows every best route. */
  private static boolean wins(LurePuzzle puzzle, Map<Integer, LureToken> tokens) {
    Board board = puzzle.world().board();
    Level level = puzzle.world().level().orElseThrow();
    for (Map.Entry<Integer, LureToken> token : tokens.entrySet()) {
      int row = board.rowOf(token.getKey());
      int column = board.columnOf(token.getKey());
      Tile tile = Tile.FLOOR.withEnter(puzzle.reward(token.getValue()));
      level = level.withTiles(row, column, row, column, tile);
    }
    World world = World.of("painted", level);
    Model moves = world.ignoringSlip().orElse(world.model());
    for (LureAgent agent : puzzle.agents()) {
      Solution best =
          DynamicProgramming.solve(
              world.model().withGamma(agent.gamma()), Options.DEFAULT.withPrecision(1e-10));
      if (!allWin(puzzle, agent, moves, best, puzzle.start(), "")) {
        return false;
      }
    }
    return true;
  }

  private static boolean allWin(
      LurePuzzle puzzle, LureAgent agent, Model moves, Solution best, int state, String passed) {
    if (moves.terminal(state)) {
      return agent.exit().indexOf(puzzle.symbol(state)) >= 0
          && agent.via().chars().allMatch(place -> passed.indexOf(place) >= 0)
          && agent.avoid().chars().noneMatch(place -> passed.indexOf(place) >= 0);
    }
    boolean wins = passed.length() < moves.states();
    for (int action = 0; wins && action < moves.actions(state); action++) {
      int next = moves.next(state, action, 0);
      wins =
          best.q(state, action) < best.value(state) - 1e-5
              || allWin(puzzle, agent, moves, best, next, passed + puzzle.symbol(state));
    }
    return wins;
  }
}
