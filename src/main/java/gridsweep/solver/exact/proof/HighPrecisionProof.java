package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.ChangeRange;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.linear.HighPrecisionSystem;
import gridsweep.solver.exact.linear.PolicyEquations;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Policy iteration in numbers of hundreds of bits. Used when no proof in doubles is tight enough.
 *
 * <p>On a slippery lake at γ = 1 the best policy may take 1e30 steps, so an advantage far below a
 * double's last digit decides the values. Solve the model with a tiny bonus on every step: every
 * true advantage of the result is negative, so the true values lie below it. Evaluate that policy
 * with an equal penalty: its advantages are positive, so it earns more than that second result.
 */
public final class HighPrecisionProof {
  private static final int MOST_STATES = 20_000;
  private static final long MOST_PRODUCTS = 40_000_000;
  private static final int[] BITS = {256, 512, 1024};

  /** In units of the last bit: far above the rounding of any sum, and far below any reward. */
  private static final BigInteger BONUS = BigInteger.ONE.shiftLeft(96);

  private static final BigInteger MARGIN = BONUS.shiftRight(1);

  private final Model model;
  private final int[] actions;
  private final double[] values;
  private long budget = MOST_PRODUCTS;

  private HighPrecisionProof(Model model, double[] start) {
    this.model = model;
    actions = ExactPolicyIteration.properGreedyPolicy(model, start);
    values = start.clone();
  }

  /** Returns better values with a bound within the tolerance, or else no bound. */
  public static Certificate prove(Model model, double[] start, double tolerance, WorkMeter meter) {
    boolean doublesCanHoldIt = Math.ulp(ChangeRange.largestValue(start)) < Math.min(tolerance, 1);
    if (model.nonTerminalStates() <= MOST_STATES && doublesCanHoldIt) {
      HighPrecisionProof proof = new HighPrecisionProof(model, start);
      for (int bits : BITS) {
        double bound = proof.boundFromBothSides(new HighPrecisionSystem(model, bits), meter);
        if (bound <= tolerance) {
          return new Certificate(proof.values, bound, proof.actions);
        }
      }
    }
    return Certificate.none(start);
  }

  private double boundFromBothSides(HighPrecisionSystem system, WorkMeter meter) {
    while (budget > 0) {
      long before = system.products();
      Optional<int[]> order = PolicyEquations.order(model, actions, 3 * budget);
      if (order.isEmpty()) {
        break;
      }
      Optional<BigInteger[]> above = system.solve(actions, order.get(), BONUS);
      if (above.isEmpty() || !solves(system, above.get(), BONUS)) {
        break;
      }
      if (!improve(system, above.get())) {
        return system
            .solve(actions, order.get(), BONUS.negate())
            .filter(below -> solves(system, below, BONUS.negate()))
            .map(below -> takeMidpoints(system, below, above.get()))
            .orElse(Double.POSITIVE_INFINITY);
      }
      budget -= system.products() - before;
      meter.add(model.nonTerminalStates(), system.products() - before);
    }
    return Double.POSITIVE_INFINITY;
  }

  /** Checks a solution against the model's own equations. */
  private boolean solves(HighPrecisionSystem system, BigInteger[] solution, BigInteger bonus) {
    for (int s = 0; s < actions.length; s++) {
      if (!model.terminal(s)
          && system.advantage(solution, s, actions[s]).add(bonus).abs().compareTo(MARGIN) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Replaces the action wherever some advantage is not clearly negative. */
  private boolean improve(HighPrecisionSystem system, BigInteger[] above) {
    boolean changed = false;
    for (int s = 0; s < actions.length; s++) {
      BigInteger best = MARGIN.negate();
      for (int a = 0; a < model.actions(s); a++) {
        BigInteger advantage = a == actions[s] ? best : system.advantage(above, s, a);
        if (advantage.compareTo(best) > 0) {
          best = advantage;
          actions[s] = a;
          changed = true;
        }
      }
    }
    return changed;
  }

  private double takeMidpoints(HighPrecisionSystem system, BigInteger[] below, BigInteger[] above) {
    double bound = 0;
    for (int s = 0; s < values.length; s++) {
      double width = system.toDouble(above[s].subtract(below[s]));
      double middle = system.toDouble(above[s].add(below[s]).shiftRight(1));
      values[s] = Math.abs(middle) <= width / 4 ? 0 : middle;
      bound = Math.max(bound, width + Math.ulp(middle));
    }
    return bound;
  }
}
