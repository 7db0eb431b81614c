package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Arrays;

/** Backs up ranks with {@link PolicyRows}, where states are too large for {@link Stencils}. */
final class RankedRows implements RankedValues {
  private final int[] state;
  private final PolicyRows policy;

  /** A 0 for {@link Model#END}, and then the values by state. */
  private final double[] values;

  /** By rank, each value before its next backup. */
  private final double[] before;

  RankedRows(Model model, StateOrder order) {
    state = Arrays.copyOf(order.state, order.size());
    policy = new PolicyRows(model, new ShapeRows(model), state);
    values = new double[model.states() + 1];
    before = new double[state.length];
  }

  @Override
  public double backUp(int from, int to, boolean greedy, boolean relative) {
    if (greedy) {
      policy.improve(values, from, to, false, 0);
    } else {
      policy.follow(values, from, to, false);
    }
    int largest = 0;
    for (int i = from; i < to; i++) {
      double value = relative ? RankedValues.flushed(values[state[i] + 1]) : values[state[i] + 1];
      largest = Math.max(largest, RankedValues.changeBits(before[i], value, relative));
      set(i, value);
    }
    return RankedValues.change(largest);
  }

  @Override
  public double[] values() {
    return Arrays.copyOfRange(values, 1, values.length);
  }

  @Override
  public void set(int rank, double value) {
    before[rank] = value;
    values[state[rank] + 1] = value;
  }
}
