package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * The last resort: policy iteration in a {@link WideSystem}.
 *
 * <p>On a slippery lake at γ = 1 the best policy may take 1e30 steps, so an advantage far below a
 * double's last digit decides the values. The proof is a sandwich. With a tiny bonus on every step,
 * the optimal values leave every true advantage negative, so the true values lie below them. With
 * as tiny a fine, the same policy's values leave its advantages positive, so it earns more than
 * those.
 */
final class WideIteration {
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

  WideIteration(Model model, double[] start) {
    this.model = model;
    actions = ExactPolicyIteration.endingGreedy(model, start);
    values = start.clone();
  }

  /** Tells whether the model is small enough, and doubles can hold its values closely enough. */
  static boolean mayHelp(Model model, double[] values, double tolerance) {
    return model.nonTerminalStates() <= MOST_STATES
        && Arrays.stream(values).allMatch(v -> Math.ulp(v) < Math.min(tolerance, 1));
  }

  /** Returns a proof for {@link #values}, if it finds one within the budget. */
  Optional<Certificate> prove(double tolerance, Residual before, Effort effort) {
    for (int bits : BITS) {
      double bound = sandwich(new WideSystem(model, bits), effort);
      if (bound <= tolerance) {
        return Optional.of(new Certificate(before, bound, () -> actions));
      }
    }
    return Optional.empty();
  }

  double[] values() {
    return values;
  }

  private double sandwich(WideSystem system, Effort effort) {
    while (budget > 0) {
      long before = system.products();
      Elimination structure = new Elimination(model, actions);
      if (structure.solve(budget).isEmpty()) {
        break;
      }
      Optional<BigInteger[]> above = system.solve(actions, structure.order(), BONUS);
      if (above.isEmpty() || !balanced(system, above.get(), BONUS)) {
        break;
      }
      if (!improve(system, above.get())) {
        return system
            .solve(actions, structure.order(), BONUS.negate())
            .filter(below -> balanced(system, below, BONUS.negate()))
            .map(below -> adopt(system, below, above.get()))
            .orElse(Double.POSITIVE_INFINITY);
      }
      budget -= system.products() - before;
      effort.spend(model.nonTerminalStates(), system.products() - before, 0);
    }
    return Double.POSITIVE_INFINITY;
  }

  /** Checks a solution against the model's own equations. */
  private boolean balanced(WideSystem system, BigInteger[] solution, BigInteger bonus) {
    for (int s = 0; s < actions.length; s++) {
      if (!model.terminal(s)
          && system.advantage(solution, s, actions[s]).add(bonus).abs().compareTo(MARGIN) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Replaces the action wherever some advantage is not clearly negative. */
  private boolean improve(WideSystem system, BigInteger[] above) {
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

  private double adopt(WideSystem system, BigInteger[] below, BigInteger[] above) {
    double bound = 0;
    for (int s = 0; s < values.length; s++) {
      double width = system.narrow(above[s].subtract(below[s]));
      double middle = system.narrow(above[s].add(below[s]).shiftRight(1));
      values[s] = Math.abs(middle) <= width / 4 ? 0 : middle;
      bound = Math.max(bound, width + Math.ulp(middle));
    }
    return bound;
  }
}
