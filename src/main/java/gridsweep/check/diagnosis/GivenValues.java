package gridsweep.check.diagnosis;

import gridsweep.command.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A learner's value for each state, as the search for a mistake compares them. */
public final class GivenValues {
  private final double[] values;
  private final double[] slack;
  private final int[] compared;

  /** Takes the values, NaN where none is given, and how far each may be from what it stands for. */
  public GivenValues(double[] values, double[] slack, IntPredicate counts) {
    this.values = values;
    this.slack = slack;
    compared =
        IntStream.range(0, values.length)
            .filter(state -> counts.test(state) && !Double.isNaN(values[state]))
            .toArray();
  }

  /** Returns a state's value, or NaN if none was given. */
  public double value(int state) {
    return values[state];
  }

  /** Returns the states that count and have a value. */
  public IntStream states() {
    return Arrays.stream(compared);
  }

  public int count() {
    return compared.length;
  }

  double slack(int state) {
    return slack[state];
  }

  public boolean agrees(int state, double value) {
    return values[state] == value || Math.abs(values[state] - value) <= slack[state];
  }

  /** Tells whether these are a table's values, rounded. */
  public boolean match(IntToDoubleFunction table) {
    for (int state : compared) {
      if (!agrees(state, table.applyAsDouble(state))) {
        return false;
      }
    }
    return true;
  }

  /** Says so if these are a table's values plus a constant, or times one, well past rounding. */
  public Optional<String> distortion(IntToDoubleFunction table) {
    int largest =
        states()
            .boxed()
            .max(Comparator.comparingDouble(s -> Math.abs(table.applyAsDouble(s))))
            .orElseThrow();
    double offset = values[largest] - table.applyAsDouble(largest);
    double factor = values[largest] / table.applyAsDouble(largest);
    double room = slack(largest);
    if (Math.abs(offset) <= 4 * room) {
      return Optional.empty();
    }
    if (states()
        .allMatch(s -> Math.abs(values[s] - table.applyAsDouble(s) - offset) <= slack(s) + room)) {
      return Optional.of(
          "Every value is "
              + Numbers.rough(Math.abs(offset))
              + (offset > 0 ? " too high." : " too low."));
    }
    return states()
            .allMatch(s -> Math.abs(values[s] - table.applyAsDouble(s) * factor) <= slack(s) + room)
        ? Optional.of("Every value is " + Numbers.brief(factor) + " times the right one.")
        : Optional.empty();
  }

  double squaredDistance(IntToDoubleFunction table) {
    return states()
        .filter(state -> values[state] != table.applyAsDouble(state))
        .mapToDouble(state -> Math.pow(values[state] - table.applyAsDouble(state), 2))
        .sum();
  }
}
