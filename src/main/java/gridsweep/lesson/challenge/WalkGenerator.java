package gridsweep.lesson.challenge;

import gridsweep.lesson.generation.RandomMap;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generates a walk. Every cell has a toll, nothing slips, and heading for the goal costs more than
 * par.
 */
final class WalkGenerator {
  private static final int FIRST_WINDY_LEVEL = 6;

  /** Later levels have more tolls that are nearly alike, so the way is not seen at a glance. */
  private static final String[] GROUNDS = {"11111259999", "1111223578999", "11122334567899"};

  private static final String LESSON =
      """
      idea = "The cheapest way from a cell is one step, plus the cheapest way from where that step leads. So work back from the goal: the cheapest next step is often a trap."
      equation = "v(s) = max over moves of [ r + v(s') ]"
      [levels.field]
      LEVEL
      [[stage]]
      task = "walk"
      world = "field"
      text = "Walk the @ to the goal for the least toll. You pay the number on each cell that you land on, and 1 for the goal or a bump.WIND"
      show = ["rewards"]
      gauge = "toll {0 - earned}, par {par}"
      goal = "arrived and 0 - earned <= 2 * par"
      ends = "over or 0 - earned > 2 * par"
      cost = "0 - earned"
      unit = "toll"
      hints = ["The cheapest way takes {count(route) - 1} moves, and begins by going {first(best(start))}."]
      solution = "until over: go {first(best(agent))}"
      mistakes = [{ say = "A toll of {0 - earned} is over twice par. Plan first: which cells next to the goal are cheap, and which next to those?" }]
      praise = "{if(blunders > 0, 'Your dearest mistake was to go ' + worstMove + ' from ' + worstCell + '.', 'No way is cheaper.')}"
      """;

  private WalkGenerator() {}

  static Optional<String> generate(int level, Random random) {
    int columns = Math.min(RandomMap.WIDEST, 5 + level);
    RandomMap map = new RandomMap(4 + level / 2, columns, GROUNDS[(level - 1) / 3], random);
    map.putIn(0, 'S');
    map.putIn(columns - 1, 'G');
    int[] wind = new int[columns];
    for (int gust = FIRST_WINDY_LEVEL; gust <= level; gust++) {
      wind[1 + random.nextInt(columns - 3)] = 1;
    }
    String text = map.level(rules(wind));
    World world = RandomMap.world(text);
    Solution best = RandomMap.solve(world.model());
    int saving = 1 + level / 4;
    if (moves(best) < 6 + 2 * level / 3
        || directValue(world) > best.value(world.model().start(0)) - saving + 0.5) {
      return Optional.empty();
    }
    String windy =
        level < FIRST_WINDY_LEVEL
            ? ""
            : " After a move from a column marked ↑, the wind pushes you one cell up.";
    return Optional.of(LESSON.replace("WIND", windy).replace("LEVEL", text));
  }

  private static int moves(Solution best) {
    Model model = best.model();
    int moves = 0;
    for (int state = model.start(0); !model.terminal(state); moves++) {
      state = model.next(state, best.action(state), 0);
    }
    return moves;
  }

  private static String rules(int[] wind) {
    return "gamma = 1\nstep_reward = -1\ntiles.G = { terminal = true, enter = -1 }\nwind = "
        + Arrays.toString(wind)
        + IntStream.rangeClosed(1, 9)
            .mapToObj(toll -> "\ntiles." + toll + " = { enter = -" + toll + " }")
            .collect(Collectors.joining());
  }

  /** Returns the start's value if every move must bring the goal nearer, or at least go right. */
  private static double directValue(World world) {
    Model model = world.model();
    int goal = IntStream.range(0, model.states()).filter(model::terminal).findAny().orElseThrow();
    double[] values = new double[model.states()];
    Arrays.fill(values, Double.NEGATIVE_INFINITY);
    values[goal] = 0;
    Board board = world.board();
    for (int sweep = 0; sweep < 2 * (board.rows() + board.columns()); sweep++) {
      for (int state : RandomMap.open(model)) {
        for (int action = 0; action < model.actions(state); action++) {
          int next = model.next(state, action, 0);
          if (board.columnOf(next) > board.columnOf(state)
              || RandomMap.distance(board, next, goal) < RandomMap.distance(board, state, goal)) {
            values[state] =
                Math.max(values[state], model.expectedReward(state, action) + values[next]);
          }
        }
      }
    }
    return values[model.start(0)];
  }
}
