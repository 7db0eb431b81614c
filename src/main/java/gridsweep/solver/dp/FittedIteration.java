package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Bounds;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Fitted value iteration. A step computes the backed-up target of one sampled state; a round ends
 * by fitting the features' weights to the targets by least squares. Values change only then.
 */
public final class FittedIteration extends Stepper {
  private static final String NAME = "fitted";
  private static final int MOST_FITS = 2_000;

  /** A target this many times larger than any true value can be is not coming back. */
  private static final double RUNAWAY = 1_000;

  private final Features features;
  private final int[] acting;
  private final double runaway;
  private final Dice dice;
  private final double[] targets;
  private final double[] cachedValues;
  private int[] sample;
  private double[] weights;
  private double fitError = Double.NaN;
  private boolean diverged;

  private FittedIteration(Model model, Features features, int samples, long seed) {
    super(model);
    this.features = features;
    acting = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    Bounds bounds = Simulator.of(model).bounds();
    boolean bounded = Double.isFinite(bounds.width());
    runaway = RUNAWAY * (bounded ? bounds.width() : bounds.surprise() * model.states());
    dice = new Dice(seed);
    targets = new double[Math.min(samples, acting.length)];
    cachedValues = new double[model.states()];
    weights = new double[features.count()];
    sample = drawSample();
  }

  private FittedIteration(FittedIteration other) {
    super(other);
    features = other.features;
    acting = other.acting;
    runaway = other.runaway;
    dice = other.dice.copy();
    targets = other.targets.clone();
    cachedValues = other.cachedValues.clone();
    sample = other.sample;
    weights = other.weights;
    fitError = other.fitError;
    diverged = other.diverged;
  }

  /**
   * Starts from zero weights.
   *
   * @param samples the states drawn afresh for each fit; if there are no more states than that,
   *     every fit uses each of them once
   */
  public static FittedIteration start(Model model, Features features, int samples, long seed) {
    if (samples < 1) {
      throw new IllegalArgumentException("a fit needs at least 1 sample, not " + samples);
    }
    return new FittedIteration(model, features, samples, seed);
  }

  /**
   * Solves with a feature of its own for every state. Each fit then reproduces its targets, which
   * makes the method synchronous value iteration: the one choice that can meet any tolerance.
   */
  public static Solution solve(Model model, Options options) {
    Plan plan = Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS);
    Solution exact = DynamicProgramming.solve(model, options.withPlan(plan));
    List<String> notes = new ArrayList<>(exact.notes());
    notes.add("With no features chosen, each state is its own, and fitting is value iteration.");
    return new Solution(
        model,
        exact.values(),
        exact::chosen,
        new Solution.Report(
            NAME,
            null,
            exact.converged(),
            exact.errorBound(),
            exact.sweeps(),
            exact.work(),
            List.copyOf(notes)));
  }

  /**
   * Fits until the weights settle or diverge, at most 2,000 times or the options' number of sweeps.
   * The error bound is the distance from the true values, whose cost is not counted as work.
   *
   * @throws gridsweep.solver.NoAnswerException if there are no true values
   */
  public static Solution solve(
      Model model, Features features, int samples, long seed, Options options) {
    Solution truth =
        DynamicProgramming.solve(model, Options.DEFAULT.withTolerance(options.tolerance() / 8));
    FittedIteration solver = start(model, features, samples, seed);
    Effort effort = new Effort(model, options.progress());
    while (!solver.finished() && solver.rounds() < options.sweeps().orElse(MOST_FITS)) {
      solver.advanceRound(effort);
    }
    double[] values = solver.values();
    double error =
        IntStream.range(0, values.length)
            .mapToDouble(s -> Math.abs(values[s] - truth.value(s)))
            .reduce(0, Math::max);
    double bound = error + truth.errorBound();
    boolean converged = bound <= options.tolerance();
    return new Solution(
        model,
        values,
        converged ? truth::chosen : () -> Choices.of(model, values, null),
        new Solution.Report(
            NAME,
            null,
            converged,
            bound,
            solver.rounds(),
            solver.work(),
            converged ? List.of() : List.of(solver.verdict(error))));
  }

  private String verdict(double error) {
    String ending = diverged ? "diverged" : finished() ? "settled" : "was stopped";
    return String.format(
        Locale.ROOT,
        "The fit of %,d features %s after %,d rounds, with values up to %.3g from the true ones.",
        features.count(),
        ending,
        rounds(),
        error);
  }

  private int[] drawSample() {
    if (targets.length == acting.length) {
      return acting;
    }
    int[] drawn = new int[targets.length];
    Arrays.setAll(drawn, i -> acting[dice.nextInt(acting.length)]);
    return drawn;
  }

  @Override
  boolean step() {
    int done = (int) stepsInRound();
    targets[done] = lookAhead(sample[done]);
    countBackup(sample[done]);
    if (done + 1 < sample.length) {
      return false;
    }
    fit();
    sample = drawSample();
    return true;
  }

  /** Fits the change, so that a weight that this sample says nothing about stays as it was. */
  private void fit() {
    LeastSquares squares = new LeastSquares(features.count());
    for (int i = 0; i < sample.length; i++) {
      squares.add(features.describe().apply(sample[i]), targets[i] - value(sample[i]));
    }
    double[] change = squares.solve();
    double[] before = Arrays.stream(sample).mapToDouble(this::value).toArray();
    weights = weights.clone();
    Arrays.setAll(weights, i -> weights[i] + change[i]);
    Arrays.fill(cachedValues, Double.NaN);
    double moved = 0;
    double largest = 0;
    fitError = 0;
    for (int i = 0; i < sample.length; i++) {
      moved = Math.max(moved, Math.abs(value(sample[i]) - before[i]));
      largest = Math.max(largest, Math.abs(targets[i]));
      fitError = Math.max(fitError, Math.abs(value(sample[i]) - targets[i]));
    }
    diverged = !(largest <= runaway);
    if (diverged || (sample.length == acting.length && moved <= 1e-12 * largest)) {
      finish();
    }
  }

  @Override
  int upcoming() {
    return sample[(int) stepsInRound()];
  }

  /** Returns the states of this round's sample; the first {@link #stepsInRound} have targets. */
  public int[] sample() {
    return sample.clone();
  }

  /** Returns the targets computed so far in this round, in the order of the sample. */
  public double[] targets() {
    return Arrays.copyOf(targets, (int) stepsInRound());
  }

  /** Returns the weight of each feature. */
  public double[] weights() {
    return weights.clone();
  }

  /** Returns by how much the last fit missed its worst target; NaN before the first. */
  public double fitError() {
    return fitError;
  }

  /** Tells whether the values ran away, which finishes the solver. */
  public boolean diverged() {
    return diverged;
  }

  @Override
  public double value(int state) {
    if (Double.isNaN(cachedValues[state])) {
      cachedValues[state] =
          model.terminal(state) ? 0 : LeastSquares.dot(features.describe().apply(state), weights);
    }
    return cachedValues[state];
  }

  @Override
  public FittedIteration copy() {
    return new FittedIteration(this);
  }

  @Override
  public long bytes() {
    return 256 + 16L * cachedValues.length + 12L * targets.length + 8L * weights.length;
  }
}
