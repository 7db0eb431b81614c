package gridsweep.lesson.challenge;

import gridsweep.lesson.generation.RandomMap;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generates an optimal policy with a few arrows turned. Each of them can be found from the values
 * on show, because one step of look-ahead beats it by a clear margin.
 */
final class PaintGenerator {
  /** The screen rounds values, so a smaller gain could not be seen. */
  private static final double CLEAR = 0.4;

  private static final String LESSON =
      """
      idea = "An arrow is wrong if another move, slips included, leads to better values. Changing it harms no cell, and when no arrow is wrong the policy is optimal."
      equation = "π(s) ← the move with the best Σ p·[ r + v(s') ]"
      [levels.ice]
      LEVEL
      [[stage]]
      task = "paint"
      world = "ice"
      text = "{par} arrows are wrong: turn them with Space, and touch no others. A move costs 1 and a hole 20. One move in ten slips left, and one right. The numbers are what the arrows earn."
      setup = "SPOILED"
      show = ["values", "arrows"]
      gauge = "arrows changed {repainted}, par {par}"
      goal = "count([s for s in states if worth(s) < vstar(s) - 0.001]) == 0"
      ends = "count([s for s in states if worth(s) < vstar(s) - 0.001]) == 0"
      tries = 3
      cost = "repainted"
      unit = "arrows changed"
      hints = ["At the start, the wrong arrows were in these rows, counted from 0 at the top: ROWS."]
      solution = "MENDED"
      mistakes = [{ say = "Arrows still wrong: {count([s for s in states if qstar(s, first(arrows(s))) < vstar(s) - 0.001])}. Look for one that points at a worse number than it could, or that a slip turns into a hole." }]
      praise = "Every cell now earns the most that it can."
      """;

  private static final String RULES =
      """
      gamma = 1
      step_reward = -1
      slip = { left = 0.1, right = 0.1 }
      tiles.G = { terminal = true, enter = -1 }
      tiles.H = { terminal = true, enter = -20 }
      """;

  private PaintGenerator() {}

  static Optional<String> generate(int level, Random random) {
    int rows = Math.min(6, 3 + level / 2);
    int columns = Math.min(RandomMap.WIDEST, 4 + (level + 1) / 2);
    RandomMap map = new RandomMap(rows, columns, ".", random);
    map.scatter(1, 'G', '.');
    map.scatter(rows * columns / 9, 'H', '.');
    map.scatter(rows * columns / 8, '#', '.');
    String text = map.level(RULES);
    Model model = RandomMap.world(text).model();
    Solution best = RandomMap.solve(model);
    List<Integer> open = RandomMap.open(model);
    // No cell may be so hopeless that a hole is its best way out.
    if (open.stream().anyMatch(state -> best.value(state) < -17)) {
      return Optional.empty();
    }
    int[] arrows =
        IntStream.range(0, model.states())
            .map(state -> model.terminal(state) ? -1 : best.actions(state)[0])
            .toArray();
    int[] mended = arrows.clone();
    List<Integer> turned = new ArrayList<>();
    List<Integer> left = new ArrayList<>(open);
    int wanted = 2 + level / 2;
    while (turned.size() < wanted && !left.isEmpty()) {
      int state = left.remove(random.nextInt(left.size()));
      turned.add(state);
      arrows[state] = (mended[state] + 1 + random.nextInt(3)) % 4;
      if (!plausiblyWrong(model, best, state, arrows[state], level)
          || !solvableByLookAhead(model, arrows, mended, turned)) {
        arrows[state] = mended[state];
        turned.remove(turned.size() - 1);
      }
    }
    if (turned.size() < wanted) {
      return Optional.empty();
    }
    turned.sort(null);
    String rowsOfTurned =
        turned.stream()
            .map(state -> model.stateName(state).split(",", -1)[0])
            .collect(Collectors.joining(", "));
    return Optional.of(
        LESSON
            .replace("SPOILED", painting(model, arrows, open))
            .replace("MENDED", painting(model, mended, turned))
            .replace("ROWS", rowsOfTurned)
            .replace("LEVEL", text));
  }

  /** A wrong arrow is clearly wrong, but less glaringly at each level. */
  private static boolean plausiblyWrong(
      Model model, Solution best, int state, int action, int level) {
    double loss = best.value(state) - best.q(state, action);
    return loss >= CLEAR && loss <= 4 - level / 4.0 && (level < 3 || !bumps(model, state, action));
  }

  private static boolean bumps(Model model, int state, int action) {
    return IntStream.range(0, model.outcomes(state, action))
        .anyMatch(
            outcome ->
                model.next(state, action, outcome) == state
                    && model.probability(state, action, outcome) > 0.5);
  }

  /** The values on show must point at the right arrow of each turned cell. */
  private static boolean solvableByLookAhead(
      Model model, int[] arrows, int[] mended, List<Integer> turned) {
    Solution shown = DynamicProgramming.evaluate(model, Policy.deterministic(model, arrows));
    for (int state : RandomMap.open(model)) {
      boolean wrong = turned.contains(state);
      for (int action = 0; action < model.actions(state); action++) {
        double lead = shown.q(state, mended[state]) - shown.q(state, action);
        double needed = !wrong ? -CLEAR / 2 : action == arrows[state] ? CLEAR : CLEAR / 2;
        if (action != mended[state] && !(lead >= needed)) {
          return false;
        }
      }
    }
    return true;
  }

  private static String painting(Model model, int[] arrows, List<Integer> states) {
    return states.stream()
        .map(
            state ->
                "arrow " + model.actionName(state, arrows[state]) + " " + model.stateName(state))
        .collect(Collectors.joining("; "));
  }
}
