package gridsweep.check.diagnosis;

import gridsweep.command.Numbers;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A learner's value for each state, as the search for a mistake compares them. */
public final class GivenValues {
  /**
   * A sound run that stopped at a θ is close if its errors are within this share of the largest.
   */
  public static final double CLOSE = 1e-3;

  /** The outcomes to read for a sample of Bellman residuals, and the fewest states in one. */
  private static final int SAMPLE_OUTCOMES = 20_000;

  private static final int FEWEST_SAMPLED = 8;

  /** The last sweep is taken to have shrunk no error more than this many times. */
  private static final double FASTEST_CONVERGENCE = 50;

  private final Model model;
  private final double[] values;
  private final double[] rounding;
  private final double[] slack;
  private final int[] compared;
  private final int[] sample;
  private final IntPredicate counts;
  private final double largestSlack;
  private final double largest;

  /**
   * Takes the values, NaN where none is given, their rounding, and how far each may be off in all.
   */
  public GivenValues(
      Model model, double[] values, double[] rounding, double[] slack, IntPredicate counts) {
    this.values = values;
    this.rounding = rounding;
    this.slack = slack;
    compared =
        IntStream.range(0, values.length)
            .filter(state -> counts.test(state) && !Double.isNaN(values[state]))
            .toArray();
    this.model = model;
    this.counts = counts;
    long size =
        Math.max(
            FEWEST_SAMPLED,
            (long) SAMPLE_OUTCOMES * model.states() / Math.max(1, model.totalOutcomes()));
    // The states that stand out most tell most where values are tiny or flat.
    double typical = compared.length == 0 ? 0 : values[compared[compared.length / 2]];
    sample =
        IntStream.concat(
                IntStream.iterate(
                        0, i -> i < compared.length, i -> i + 1 + (int) (compared.length / size))
                    .map(i -> compared[i]),
                states()
                    .reduce(
                        (a, b) ->
                            Math.abs(values[b] - typical) > Math.abs(values[a] - typical) ? b : a)
                    .stream())
            .toArray();
    largestSlack = states().mapToDouble(s -> slack[s]).max().orElse(0);
    largest = largest(s -> values[s]);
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

  double leastSlack() {
    return states().mapToDouble(s -> slack[s]).min().orElse(0);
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

  /** Tells whether a matching sweep's table is this one, to its digits or by far the nearest. */
  boolean identify(IntToDoubleFunction table, double change) {
    return change > 100 * largestSlack
        || states()
            .allMatch(
                s -> Math.abs(values[s] - table.applyAsDouble(s)) <= rounding[s] + 1e-10 * largest);
  }

  /** Returns how many digits the different values have in all: the evidence for a diagnosis. */
  double digits() {
    Set<Double> seen = new HashSet<>();
    return states()
        .filter(s -> seen.add(values[s]))
        .limit(100)
        .mapToDouble(
            s -> values[s] == 0 ? 1.5 : Math.max(0, Math.min(6, Math.log10(largest / slack[s]))))
        .sum();
  }

  /** Returns the values with room for a stopping threshold, far below their error. */
  GivenValues loosened(IntToDoubleFunction truth) {
    double room = Math.min(CLOSE * largest, largest(s -> values[s] - truth.applyAsDouble(s)) / 20);
    return new GivenValues(
        model, values, rounding, Arrays.stream(slack).map(s -> s + room).toArray(), counts);
  }

  private double largest(IntToDoubleFunction measure) {
    double most = 0;
    for (int state : compared) {
      double size = Math.abs(measure.applyAsDouble(state));
      most = size > most && Double.isFinite(size) ? size : most;
    }
    return most;
  }

  /** Returns the table that a backup in this model would read, with NaN where it is unknown. */
  IntToDoubleFunction table(Model other) {
    return s -> other.terminal(s) ? 0 : counts.test(s) ? values[s] : Double.NaN;
  }

  /** Returns what a backup would change a state's value by, or 0 if that is unknown. */
  double residual(ProblemVariant problem, int state) {
    double change =
        Bellman.value(problem.model(), table(problem.model()), problem.policy(), state)
            - values[state];
    return Double.isFinite(change) ? change : 0;
  }

  /** Returns the residuals of a sample of the states, the same one for every problem. */
  double[] residuals(ProblemVariant problem) {
    return Arrays.stream(sample).mapToDouble(s -> residual(problem, s)).toArray();
  }

  /** Returns a change so small that further sweeps would not show in any value's digits. */
  double negligibleChange() {
    return 1e-4 * Arrays.stream(sample).mapToDouble(s -> slack[s]).min().orElse(0);
  }

  /** Returns a lower bound on the largest residual, whatever digits were rounded away. */
  double leastResidual(ProblemVariant problem) {
    return Arrays.stream(residuals(problem)).map(Math::abs).max().orElse(0) - 2 * largestSlack;
  }

  /**
   * Tells whether the errors are those of an unfinished iteration. There each state inherits its
   * error from its successors, and a further sweep would move all values one way, or little.
   */
  public boolean lookUnfinished(ProblemVariant right, Solution truth) {
    IntToDoubleFunction table = table(model);
    IntToDoubleFunction error = s -> Math.abs(table.applyAsDouble(s) - truth.value(s));
    IntToDoubleFunction mostError = s -> model.terminal(s) ? 0 : error.applyAsDouble(s) + slack[s];
    IntPredicate inherits =
        s ->
            truth.value(s) != 0
                && IntStream.range(0, model.actions(s))
                    .mapToDouble(a -> Bellman.meanNext(model, mostError, s, a))
                    .anyMatch(next -> error.applyAsDouble(s) <= FASTEST_CONVERGENCE * next);
    boolean inherited =
        states().allMatch(s -> values[s] == 0 || agrees(s, truth.value(s)) || inherits.test(s));
    DoubleSummaryStatistics residuals =
        states().mapToDouble(s -> residual(right, s)).summaryStatistics();
    double contrary = Math.min(residuals.getMax(), -residuals.getMin());
    // Errors shrink towards the end of an episode.
    double worst = largest(error);
    boolean offset =
        model.canEnd() && states().allMatch(s -> error.applyAsDouble(s) > 0.99 * worst);
    return inherited && !offset && contrary <= 2 * largestSlack + worst / 100;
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
}
