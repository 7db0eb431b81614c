package gridsweep.check.grade;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How far a right value may be from the true one, apart from the rounding of its digits.
 *
 * @param absolute the error that the user allows everywhere, or 0
 * @param largest the size of the largest true value
 */
record ValueTolerance(Solution truth, @Nullable Policy policy, double absolute, double largest) {
  /** Single precision, or a usual stopping threshold, leaves about this much. */
  private static final double ARITHMETIC = 1e-6;

  /** Three right digits, on both sides of the comparison. */
  private static final double THREE_DIGITS = 2e-3;

  /** What a solver leaves of the largest value where the truth is 0. */
  private static final double RESIDUE = 1e-9;

  private static final double DOUBLE_PRECISION = 1e-12;

  ValueTolerance(Solution truth, @Nullable Policy policy, double absolute) {
    this(
        truth,
        policy,
        absolute,
        Arrays.stream(truth.values()).filter(Double::isFinite).map(Math::abs).max().orElse(0));
  }

  /** Returns the tolerance for a number of this size, where values are neither tiny nor flat. */
  double usual(double value) {
    double size = Double.isFinite(value) ? Math.abs(value) : 0;
    return Math.max(absolute, ARITHMETIC * Math.max(1, size))
        + Math.min(truth.errorBound(), ARITHMETIC);
  }

  /** Returns a bound on all the tolerances. */
  double most() {
    return usual(2 * (largest + truth.model().largestReward()));
  }

  /** Returns the tolerance for a state's value. */
  double of(int state) {
    Model model = truth.model();
    double tolerance = model.terminal(state) ? Math.max(absolute, RESIDUE * largest) : 0;
    for (int action = 0; action < model.actions(state); action++) {
      if (policy == null ? action == truth.action(state) : policy.probability(state, action) > 0) {
        tolerance = Math.max(tolerance, of(state, action));
      }
    }
    return tolerance;
  }

  /**
   * Returns the tolerance for a q value. One that fades towards 0, or towards r / (1 − γ), must
   * have three right digits of its distance from there.
   */
  double of(int state, int action) {
    Model model = truth.model();
    double q = truth.q(state, action);
    // The terms' sizes, not their sum's: rewards of +1 and −1 that cancel leave rounding behind.
    double scale = 0;
    for (int outcome = 0; outcome < model.outcomes(state, action); outcome++) {
      int next = model.next(state, action, outcome);
      double later = next == Model.END ? 0 : model.gamma() * Math.abs(truth.value(next));
      scale +=
          model.probability(state, action, outcome)
              * (Math.abs(model.reward(state, action, outcome)) + later);
    }
    double reward = model.expectedReward(state, action);
    double distance = Math.abs(q - reward / (1 - model.gamma()));
    if (reward != 0 && distance > DOUBLE_PRECISION * scale) {
      scale = Math.min(scale, Math.max(distance, DOUBLE_PRECISION * scale / THREE_DIGITS));
    }
    double tolerance = scale > 0 ? THREE_DIGITS * scale : RESIDUE * largest;
    return Math.max(absolute, Math.min(usual(q), tolerance));
  }
}
