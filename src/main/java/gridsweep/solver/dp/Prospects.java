package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomRewards;
import gridsweep.solver.exact.Problem;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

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

  private static double chanceOfGoal(
      Model model, Policy policy, IntPredicate goal, Options options) {
    Pay arrival = (state, reward, next) -> next != Model.END && goal.test(next) ? 1 : 0;
    Solution chances = DynamicProgramming.solve(chain(model, policy, goal, arrival, 1), options);
    double chance = meanOverStarts(model, s -> goal.test(s) ? 1 : chances.value(s));
    return Math.max(0, Math.min(1, chance));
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
    Model chain = chain(model, policy, lost, squaredSurprise, gamma * gamma);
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

  /** Returns the model in which the policy is the only choice, and moves pay something else. */
  private static Model chain(
      Model model, Policy policy, IntPredicate stops, Pay pay, double gamma) {
    Model mixed = Problem.evaluating(model, policy).control();
    ModelBuilder chain = new ModelBuilder(model.states());
    for (int s = 0; s < model.states(); s++) {
      chain.state();
      if (!model.terminal(s) && !stops.test(s)) {
        chain.action("");
        for (int o = 0; o < mixed.outcomes(s, 0); o++) {
          int next = mixed.next(s, 0, o);
          chain.outcome(next, mixed.probability(s, 0, o), pay.of(s, mixed.reward(s, 0, o), next));
        }
      }
    }
    return chain.build(gamma, model.names());
  }
}
