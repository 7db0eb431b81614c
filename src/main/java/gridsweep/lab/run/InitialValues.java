package gridsweep.lab.run;

import gridsweep.solver.Model;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * The values that the user has set by hand. Every method that can take a start begins with them.
 */
public final class InitialValues {
  public static final InitialValues NONE = new InitialValues(new double[0], new BitSet());

  private final double[] values;
  private final BitSet justSet;

  private InitialValues(double[] values, BitSet justSet) {
    this.values = values;
    this.justSet = justSet;
  }

  public boolean isEmpty() {
    return values.length == 0;
  }

  /** Returns the value set for a state, or NaN. */
  public double get(int state) {
    return state >= 0 && state < values.length ? values[state] : Double.NaN;
  }

  /**
   * Returns the number for a new run to start from: the estimate of the run before, unless that is
   * NaN or the user has just replaced it.
   */
  public double over(int state, double estimate) {
    return justSet.get(state) || !Double.isFinite(estimate) ? get(state) : estimate;
  }

  /** Returns these values with more set, which replace the estimates of the present run. */
  public InitialValues with(Model model, int[] states, double value) {
    InitialValues more = new InitialValues(new double[model.states()], new BitSet());
    Arrays.setAll(more.values, this::get);
    for (int state : states) {
      more.values[state] = value;
      more.justSet.set(state);
    }
    return more;
  }

  /** Returns these values for a later run, given each of its states' old number or -1. */
  public InitialValues carriedTo(Model model, IntUnaryOperator oldState) {
    double[] moved = new double[isEmpty() ? 0 : model.states()];
    Arrays.setAll(moved, s -> model.terminal(s) ? Double.NaN : get(oldState.applyAsInt(s)));
    return Arrays.stream(moved).allMatch(Double::isNaN)
        ? NONE
        : new InitialValues(moved, new BitSet());
  }
}
