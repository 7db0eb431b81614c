package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Bounds;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Fitted value iteration keeps a few weights w in place of a table: V(s) = w·x(s), where x(s) are
 * the state's {@link Features} (Gordon, 1995; Sutton &amp; Barto §9.4 has the linear form).
 *
 * <pre>
 * Repeat:
 *   draw a sample of states
 *   for each s in it:  y(s) ← max over a of Σ p(s′, r | s, a)·[r + γ·V(s′)]
 *   w ← the weights that minimise Σ (w·x(s) − y(s))² over the sample
 * </pre>
 *
 * <p>A fit can overshoot its targets, so the method can diverge (§11.2). A step computes one
 * target, and a round ends with a fit.
 */
public final class FittedIteration extends Stepper {
  private final int[] states;
  private final double divergenceLimit;
  private LinearValues values;
  private Dice dice;
  private int[] sample;
  private double[] targets;
  private double fitError = Double.NaN;
  private boolean diverged;

  private FittedIteration(Model model, Features features, int samples, long seed) {
    super(model);
    states = SweepOrder.nonTerminalStates(model);
    Bounds bounds = Simulator.of(model).bounds();
    boolean bounded = Double.isFinite(bounds.width());
    divergenceLimit = 1_000 * (bounded ? bounds.width() : bounds.surprise() * model.states());
    values = new LinearValues(model, features);
    dice = new Dice(seed);
    targets = new double[Math.min(samples, states.length)];
    sample = drawSample();
  }

  private int[] drawSample() {
    return targets.length == states.length
        ? states
        : IntStream.range(0, targets.length)
            .map(i -> states[dice.nextInt(states.length)])
            .toArray();
  }

  @Override
  boolean step() {
    int i = (int) stepsInRound();
    targets[i] = max(lookAhead(sample[i])); // Σ p·[r + γ·V(s′)] for each action
    countBackup(sample[i]);
    return i + 1 == sample.length;
  }

  @Override
  void afterRound() {
    LinearValues before = values;
    values = values.fitted(sample, targets);

    double change = largest(i -> values.get(sample[i]) - before.get(sample[i]));
    double size = largest(i -> targets[i]);
    fitError = largest(i -> values.get(sample[i]) - targets[i]);
    diverged = !(size <= divergenceLimit);
    if (diverged || (sample.length == states.length && change <= 1e-12 * size)) {
      finish();
    }
    sample = drawSample();
  }

  private double largest(IntToDoubleFunction term) {
    return IntStream.range(0, sample.length).mapToDouble(term).map(Math::abs).reduce(0, Math::max);
  }

  /** Starts from zero weights. If there are at most {@code samples} states, each fit uses all. */
  public static FittedIteration start(Model model, Features features, int samples, long seed) {
    if (samples < 1) {
      throw new IllegalArgumentException("a fit needs at least 1 sample, not " + samples);
    }
    return new FittedIteration(model, features, samples, seed);
  }

  /** Solves with one feature for each state, which is value iteration and meets any tolerance. */
  public static Solution solve(Model model, Options options) {
    return FittedSolver.solve(model, options);
  }

  /**
   * Fits until the weights settle or diverge, at most 2,000 times or the options' number of sweeps.
   * The error bound is the distance from the true values, whose cost is not counted as work.
   *
   * @throws gridsweep.solver.NoAnswerException if there are no true values
   */
  public static Solution solve(
      Model model, Features features, int samples, long seed, Options options) {
    return FittedSolver.solve(model, features, samples, seed, options);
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
    return values.weights();
  }

  /** Returns by how much the last fit missed its worst target; NaN before the first. */
  public double fitError() {
    return fitError;
  }

  /** Tells whether the values grew far beyond any true one, which finishes the solver. */
  public boolean diverged() {
    return diverged;
  }

  @Override
  public double value(int state) {
    return values.get(state);
  }

  @Override
  public FittedIteration copy() {
    FittedIteration copy = (FittedIteration) super.copy();
    copy.dice = dice.copy();
    copy.targets = targets.clone();
    return copy;
  }

  @Override
  public long bytes() {
    return 256 + 16L * model.states() + 12L * targets.length;
  }
}
