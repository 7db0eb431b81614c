package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.exact.ExactSolver;
import gridsweep.solver.exact.FlatLevels;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.graph.Cancellation;
import gridsweep.solver.exact.iteration.DenseRows;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.linear.Lagrange;
import gridsweep.solver.exact.linear.PolicyEquations;
import gridsweep.solver.exact.linear.PolicyEquations.Factoring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best actions of a family of models at one parameter after another.
 *
 * <p>The points that are solved already suggest a policy, which a round or two of policy iteration
 * put right. Where that would be slow, or would lack the digits to compare actions, the exact
 * solver takes over.
 */
final class ParametricSolver {
  private static final int MOST_ROUNDS = 12;

  /** Factors this small are never slower than starting afresh. */
  private static final long OPERATIONS_PER_STATE = 2_000;

  /** After policy iteration, actions tie if they agree to this share of the terms that they sum. */
  private static final double TIE = 1e-12;

  /** The largest error that is accepted, as a share of the largest reward. */
  private static final double MOST_ERROR = 1e-6;

  /** The points that have been solved, with none where there is no answer. */
  final NavigableMap<Double, Optional<Optimum>> solved = new TreeMap<>();

  private final DoubleFunction<Model> family;
  private @Nullable PolicyEquations equations;
  private @Nullable ExactSolver lastSolver;
  private @Nullable DenseRows dense;

  /** The work of a fresh start, and the most for which factors were refused. */
  private long budget;

  private long refused;
  private long lastWork = Long.MAX_VALUE;

  /** The digits of tiny and flat values are dear, so they wait until there is a close call. */
  private boolean needsDigits;

  /**
   * The solution at one parameter.
   *
   * @param loss how much less each pair is worth than its state's best
   * @param slack the loss up to which each state's actions tie
   * @param best the pairs that tie for best
   * @param flat the exact solution, if a table of values lacks the digits to compare the actions
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Optimum(
      double at,
      Model model,
      double[] values,
      double[] loss,
      double[] slack,
      BitSet best,
      @Nullable Solution flat) {
    double loss(int state, int action) {
      return flat == null ? loss[model.pair(state, action)] : flat.loss(state, action);
    }
  }

  ParametricSolver(DoubleFunction<Model> family) {
    this.family = family;
  }

  Optional<Optimum> at(double parameter) {
    Optional<Optimum> known = solved.get(parameter);
    if (known == null) {
      Model model = family.apply(parameter);
      Cancellation.check();
      known = fromNeighbours(parameter, model).or(() -> afresh(parameter, model));
      solved.put(parameter, known);
    }
    return known;
  }

  private Optional<Optimum> fromNeighbours(double parameter, Model model) {
    Optimum below = optimum(solved.lowerEntry(parameter));
    long allowed =
        roundingPerReward(model) > MOST_ERROR ? ExactPolicyIteration.budget(model) : budget;
    // At γ = 1, a loop that costs nothing can make a stable policy a poor one.
    if (below == null
        || below.flat != null
        || allowed <= 2 * refused
        || (model.gamma() == 1 && model.leastCost() == 0)) {
      return Optional.empty();
    }
    Optimum above = optimum(solved.higherEntry(parameter));
    int[] actions = suggested(parameter, below, above == null ? below : above);
    PolicyEquations system = equations == null ? new PolicyEquations(model) : equations.of(model);
    equations = system;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Factoring factoring = system.factor(actions, allowed);
      if (factoring != Factoring.DONE) {
        refused = factoring == Factoring.TOO_COSTLY ? allowed : refused;
        break;
      }
      double[] values = system.values();
      double[] loss = new double[model.pairs()];
      double[] slack = new double[values.length];
      BitSet changed = improve(model, values, actions, loss, slack);
      int state = changed.nextSetBit(0);
      if (changed.cardinality() == 1 && system.switchAction(values, state, actions[state])) {
        changed = improve(model, values, actions, loss, slack);
      }
      if (changed.isEmpty()) {
        return hidesOrder(model, values, loss)
            ? Optional.empty()
            : Optional.of(
                new Optimum(
                    parameter, model, values, loss, slack, within(model, loss, slack), null));
      }
    }
    return Optional.empty();
  }

  /** Returns the actions that lose least on a straight line between two points. */
  private static int[] suggested(double parameter, Optimum below, Optimum above) {
    Model model = below.model;
    double share = above.at == below.at ? 0 : (parameter - below.at) / (above.at - below.at);
    int[] actions = new int[model.states()];
    for (int s = 0; s < actions.length; s++) {
      double least = Double.POSITIVE_INFINITY;
      for (int a = 0, pair = model.pair(s, 0); a < model.actions(s); a++, pair++) {
        double loss = (1 - share) * below.loss[pair] + share * above.loss[pair];
        actions[s] = loss < least ? a : actions[s];
        least = Math.min(least, loss);
      }
    }
    return actions;
  }

  /** Works out losses and slacks, and returns the states whose action had to change. */
  private BitSet improve(
      Model model, double[] values, int[] actions, double[] loss, double[] slack) {
    double[] q = actionValues(model, values);
    BitSet changed = new BitSet();
    for (int s = 0; s < actions.length; s++) {
      if (!model.terminal(s)) {
        int first = model.pair(s, 0);
        int best = best(model, q, s);
        // The terms can cancel, so their size is taken from the reward too.
        slack[s] = TIE * (Math.abs(q[best]) + Math.abs(model.expectedReward(s, best - first)));
        for (int pair = first; pair < first + model.actions(s); pair++) {
          loss[pair] = q[best] - q[pair];
        }
        if (loss[first + actions[s]] > slack[s] / 100) {
          actions[s] = best - first;
          changed.set(s);
        }
      }
    }
    return changed;
  }

  private Optional<Optimum> afresh(double parameter, Model model) {
    double error = allowedError(model);
    // Values that may pass a million need a bound that grows with them.
    boolean absolute = !needsDigits && model.largestReward() < 1e6 * (1 - model.gamma());
    Solution solution;
    try {
      Options options =
          absolute ? Options.DEFAULT.withTolerance(error) : Options.DEFAULT.withPrecision(error);
      ExactSolver solver = options.solver(Problem.solving(model));
      solution = new Solution(model, solver.byAuto(guess(parameter, model), lastSolver), null);
      lastSolver = solver;
    } catch (NoAnswerException e) {
      return Optional.empty();
    }
    // One dear start among cheap ones must not make factors look worthwhile.
    long work = solution.work().lookups();
    budget = Math.max(Math.min(work, lastWork), OPERATIONS_PER_STATE * model.states());
    lastWork = work;
    double[] values = solution.values();
    double[] loss = new double[model.pairs()];
    double[] slack = new double[values.length];
    improve(model, values, new int[values.length], loss, slack);
    BitSet best = new BitSet();
    boolean closeCall = false;
    for (int s = 0; s < values.length; s++) {
      // Only the solution can judge a close call, and it is slow to ask.
      if (!Double.isFinite(values[s])
          || close(model, loss, s, 100 * solution.errorBound() + slack[s]) > 1) {
        closeCall = true;
        for (int a : solution.actions(s)) {
          best.set(model.pair(s, a));
        }
      } else {
        for (int pair = model.pair(s, 0); pair < model.pair(s + 1, 0); pair++) {
          best.set(pair, loss[pair] == 0);
        }
      }
    }
    if (absolute && closeCall && FlatLevels.lackDigits(model, values, error)) {
      needsDigits = true;
      return afresh(parameter, model);
    }
    needsDigits &= closeCall;
    Solution flat = hidesOrder(model, values, loss) ? solution : null;
    return Optional.of(
        new Optimum(parameter, model, values, loss, new double[values.length], best, flat));
  }

  /** Returns the values on a parabola through the nearest points. */
  private double[] guess(double parameter, Model model) {
    List<Optimum> near = nearest(optimum -> Math.abs(optimum.at - parameter));
    double[] guess = new double[model.states()];
    double[] nodes = new double[near.size()];
    Arrays.setAll(nodes, i -> near.get(i).at);
    double[] weights = Lagrange.weights(nodes, parameter);
    for (int i = 0; i < weights.length; i++) {
      double[] values = near.get(i).values;
      for (int s = 0; s < guess.length; s++) {
        guess[s] += Double.isFinite(values[s]) ? weights[i] * values[s] : 0;
      }
    }
    return guess;
  }

  /** Returns up to three solved points, the nearest first. */
  List<Optimum> nearest(ToDoubleFunction<Optimum> distance) {
    List<Optimum> near = new ArrayList<>();
    solved.values().forEach(optimum -> optimum.ifPresent(near::add));
    near.sort(Comparator.comparingDouble(distance));
    return near.subList(0, Math.min(3, near.size()));
  }

  private static double allowedError(Model model) {
    double error = model.largestReward() * Math.min(roundingPerReward(model), MOST_ERROR);
    return Math.max(Options.precise(model).tolerance(), error);
  }

  /** Where episodes never end and γ is near 1, proving a smaller error than this is slow. */
  private static double roundingPerReward(Model model) {
    return model.canEnd()
        ? 0
        : 0x1p-50 * (model.mostOutcomes() + 2) / Math.pow(1 - model.gamma(), 2);
  }

  /** Returns q by pair. */
  private double[] actionValues(Model model, double[] values) {
    // A full table would multiply an infinite value by 0.
    if (DenseRows.suit(model) && Arrays.stream(values).allMatch(Double::isFinite)) {
      dense = new DenseRows(model, dense);
      return dense.actionValues(values);
    }
    double[] q = new double[model.pairs()];
    for (int s = 0, pair = 0; s < values.length; s++) {
      for (int a = 0; a < model.actions(s); a++, pair++) {
        q[pair] = Bellman.q(model, values, s, a);
      }
    }
    return q;
  }

  private static int best(Model model, double[] q, int state) {
    int best = model.pair(state, 0);
    for (int pair = best + 1, end = best + model.actions(state); pair < end; pair++) {
      best = q[pair] > q[best] ? pair : best;
    }
    return best;
  }

  private static BitSet within(Model model, double[] loss, double[] slack) {
    long[] words = new long[loss.length / Long.SIZE + 1];
    for (int s = 0, pair = 0; s < slack.length; s++) {
      for (int end = pair + model.actions(s); pair < end; pair++) {
        words[pair / Long.SIZE] |= loss[pair] <= slack[s] ? 1L << pair : 0;
      }
    }
    return BitSet.valueOf(words);
  }

  private static boolean hidesOrder(Model model, double[] values, double[] loss) {
    for (int s = 0; s < values.length; s++) {
      boolean ties = close(model, loss, s, 2 * TIE * Math.abs(values[s])) > 1;
      if (!Double.isFinite(values[s]) || (ties && FlatLevels.hidesOrder(model, s, values[s]))) {
        return true;
      }
    }
    return false;
  }

  /** Counts the actions that are not known to lose more than a margin. */
  private static int close(Model model, double[] loss, int state, double margin) {
    int close = 0;
    for (int pair = model.pair(state, 0), end = model.pair(state + 1, 0); pair < end; pair++) {
      close += loss[pair] > margin ? 0 : 1;
    }
    return close;
  }

  private static @Nullable Optimum optimum(Map.@Nullable Entry<Double, Optional<Optimum>> entry) {
    return entry == null ? null : entry.getValue().orElse(null);
  }
}
