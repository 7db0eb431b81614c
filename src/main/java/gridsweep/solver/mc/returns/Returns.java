package gridsweep.solver.mc.returns;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The returns that one episode gives each state, on their way into a {@link ReturnTable}. A method
 * uses either {@link #add} or {@link #replace}.
 */
public final class Returns {
  private final double[] sums;
  private final int[] counts;
  private final int[] states;
  private final Consumer<Returns> averager;
  private final @Nullable Map<Integer, ReturnHistogram> histograms;
  private int size;

  /** Whether the sums are single returns, which reach the histograms only once they are final. */
  private boolean replacing;

  Returns(
      int stateCount,
      Consumer<Returns> averager,
      @Nullable Map<Integer, ReturnHistogram> histograms) {
    sums = new double[stateCount];
    counts = new int[stateCount];
    states = new int[stateCount + 1];
    this.averager = averager;
    this.histograms = histograms;
  }

  /** Adds a return to those that this episode gives a state. */
  public void add(int state, double g) {
    list(state, counts[state]++);
    sums[state] += g;
    chart(state, g);
  }

  /** Makes this the only return that this episode gives a state. */
  public void replace(int state, double g) {
    list(state, counts[state]);
    counts[state] = 1;
    sums[state] = g;
    replacing = true;
  }

  /** Lists a state if it had no return yet, without a branch that would often be mispredicted. */
  private void list(int state, int countBefore) {
    states[size] = state;
    size += (countBefore - 1) >>> 31;
  }

  private void chart(int state, double g) {
    if (histograms != null) {
      histograms.computeIfAbsent(state, unused -> new ReturnHistogram(g)).add(g);
    }
  }

  /** Sets each state's value to the mean of these returns and those of all earlier episodes. */
  public void averageIntoValues() {
    averager.accept(this);
    for (int i = 0; i < size; i++) {
      if (replacing) {
        chart(states[i], sums[states[i]]);
      }
      sums[states[i]] = 0;
      counts[states[i]] = 0;
    }
    size = 0;
  }

  /** Returns how many returns this episode has given a state so far. */
  public int count(int state) {
    return counts[state];
  }

  double sum(int state) {
    return sums[state];
  }

  /** Returns the number of states that have a return. */
  int size() {
    return size;
  }

  int state(int index) {
    return states[index];
  }
}
