package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomRewards;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.BreadthFirstSearch;
import gridsweep.solver.exact.graph.ShortestPaths;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.graph.Traps;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Exact answers about a policy that sampling can only estimate. Each is a value in another model.
 */
public final class Prospects {
  private static final Options PRECISE = Options.DEFAULT.withPrecision(1e-9);

  @FunctionalInterface
  private interface Pay {
    double of(int state, double reward, int next);
  }

  private Prospects() {}

  /** Returns the chance that an episode, begun as the model says, ever reaches a goal. */
  public static double chanceOfGoal(Model model, Policy policy, IntPredicate goal) {
    return chanceOfGoal(model, policy, goal, PRECISE);
  }

  /** Returns the chance that an episode reaches a goal within {@code limit} moves. */
  public static double chanceOfGoal(Model model, Policy policy, IntPredicate goal, int limit) {
    return chanceOfGoal(model, policy, goal, PRECISE.withSweeps(limit));
  }

  /**
   * Returns the chance of a goal to the options' accuracy. Their sweeps, if any, limit the moves.
   */
  public static double chanceOfGoal(
      Model model, Policy policy, IntPredicate goal, Options options) {
    Model mixed = Problem.evaluating(model, policy).control();
    BitSet reached = reachable(mixed, model, goal, options.sweeps().orElse(Long.MAX_VALUE));
    if (reached.stream().noneMatch(goal)) {
      return 0;
    }
    if (options.sweeps().isEmpty()
        && endsOnlyAtGoals(mixed, reached, goal)
        && Traps.allMayEnd(mixed)) {
      return 1;
    }
    IntPredicate stops = s -> goal.test(s) || !reached.get(s);
    // Only the states that can both succeed and fail need arithmetic.
    ActionGraph taken = new ActionGraph(mixed, (s, a) -> !stops.test(s));
    ShortestPaths toGoal = taken.pathsTo(s -> s != Model.END && goal.test(s));
    ShortestPaths toFailure = taken.pathsTo(s -> s == Model.END || !toGoal.arrives(s));
    IntPredicate sure = options.sweeps().isPresent() ? goal : s -> !toFailure.arrives(s);
    if (IntStream.range(0, model.starts()).map(model::start).allMatch(sure)) {
      return 1;
    }
    Pay arrival = (state, reward, next) -> next != Model.END && sure.test(next) ? 1 : 0;
    Model chain = chain(mixed, sure.or(s -> !toGoal.arrives(s)), arrival, 1);
    Solution chances = DynamicProgramming.solve(chain, options);
    double chance = meanOverStarts(model, s -> sure.test(s) ? 1 : chances.value(s));
    return Math.max(0, Math.min(1, chance));
  }

  /** Returns the states that a chain can be in within so many moves, until it is at a goal. */
  private static BitSet reachable(Model chain, Model model, IntPredicate goal, long moves) {
    BitSet reached = new BitSet();
    BreadthFirstSearch search = new BreadthFirstSearch(chain.states(), model.starts());
    IntStream.range(0, model.starts()).map(model::start).forEach(search::add);
    while (search.hasNext()) {
      int s = search.next();
      reached.set(s);
      for (int slot = search.depth() < moves && !goal.test(s) ? chain.successors(s) - 1 : -1;
          slot >= 0;
          slot--) {
        int next = chain.successor(s, slot);
        if (next != Model.END) {
          search.add(next);
        }
      }
    }
    return reached;
  }

  private static boolean endsOnlyAtGoals(Model chain, BitSet reached, IntPredicate goal) {
    return reached.stream()
        .filter(s -> chain.terminal(s) || Structure.slot(chain, s, Model.END) >= 0)
        .allMatch(goal);
  }

  /**
   * Returns each state's expected return from the next {@code limit} moves alone. In the start
   * state, that is what taking a step limit for the end of the task converges to.
   */
  public static double[] valuesWithin(Model model, Policy policy, int limit) {
    return DynamicProgramming.evaluate(model, policy, Options.DEFAULT.withSweeps(limit)).values();
  }

  /** Returns the standard deviation of each state's return; NaN where the value is −∞. */
  public static double[] deviations(Model model, Policy policy) {
    double[] v = DynamicProgramming.evaluate(model, policy, PRECISE).values();
    double gamma = model.gamma();
    // A return's variance is the sum of its moves' squared surprises, discounted by γ².
    IntPredicate lost = s -> Double.isInfinite(v[s]);
    double[] squares = new double[v.length];
    Arrays.setAll(squares, s -> lost.test(s) ? 0 : meanSquaredSurprise(model, policy, v, s));
    Pay squaredSurprise = (state, reward, next) -> squares[state];
    Model chain =
        chain(Problem.evaluating(model, policy).control(), lost, squaredSurprise, gamma * gamma);
    Solution variances = DynamicProgramming.solve(chain, PRECISE);
    double[] deviations = new double[v.length];
    Arrays.setAll(
        deviations, s -> lost.test(s) ? Double.NaN : Math.sqrt(Math.max(0, variances.value(s))));
    return deviations;
  }

  private static double meanSquaredSurprise(Model model, Policy policy, double[] v, int s) {
    RandomRewards random = model.randomRewards().orElse(null);
    double sum = 0;
    for (int a = 0; a < model.actions(s); a++) {
      for (int o = 0; policy.probability(s, a) > 0 && o < model.outcomes(s, a); o++) {
        int next = model.next(s, a, o);
        double reward = random == null ? model.reward(s, a, o) : random.mean(s, a, next);
        double surprise = reward + (next == Model.END ? 0 : model.gamma() * v[next]) - v[s];
        double square = surprise * surprise + (random == null ? 0 : random.variance(s, a, next));
        sum += policy.probability(s, a) * model.probability(s, a, o) * square;
      }
    }
    return sum;
  }

  /** Returns the mean of some values over the states that episodes begin in. */
  public static double meanOverStarts(Model model, IntToDoubleFunction values) {
    double mean = 0;
    for (int i = 0; i < model.starts(); i++) {
      mean += model.startProbability(i) * values.applyAsDouble(model.start(i));
    }
    return mean;
  }

  /** Returns a policy's chain with other rewards, and with more states in which it stops. */
  private static Model chain(Model model, IntPredicate stops, Pay pay, double gamma) {
    ModelBuilder chain = new ModelBuilder(model.states());
    for (int s = 0; s < model.states(); s++) {
      chain.state();
      if (!model.terminal(s) && !stops.test(s)) {
        chain.action("");
        for (int o = 0; o < model.outcomes(s, 0); o++) {
          int next = model.next(s, 0, o);
          chain.outcome(next, model.probability(s, 0, o), pay.of(s, model.reward(s, 0, o), next));
        }
      }
    }
    return chain.build(gamma, model.names());
  }
}
