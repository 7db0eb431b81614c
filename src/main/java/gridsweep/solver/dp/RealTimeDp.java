package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.Episode;
import java.util.function.IntToDoubleFunction;

/**
 * Real-time dynamic programming backs up only the states that a greedy agent visits (Sutton &amp;
 * Barto §8.7).
 *
 * <pre>
 * Start with V(s) at or above the true value, in every state
 * Repeat for each trial, from a start state s until the episode ends:
 *   V(s) ← max over a of Σ p(s′, r | s, a)·[r + γ·V(s′)]
 *   take an action that gives the maximum, and sample the next s
 * </pre>
 *
 * <p>The optimistic start draws the agent to states that it has not tried. V converges on the
 * {@link #relevantStates}, and others may never be backed up. A round is a trial.
 */
public final class RealTimeDp extends Stepper {
  private static final int TRIALS_BETWEEN_CHECKS = 32;

  private final double optimisticValue;
  private double[] values;
  private Trials trials;
  private int touched;

  RealTimeDp(Model model, Trials trials, IntToDoubleFunction initial) {
    super(model);
    this.trials = trials;
    optimisticValue = RealTimeBounds.upper(this, trials.bounds());
    values = new double[model.states()];
    for (int s = 0; s < values.length; s++) {
      double given = model.terminal(s) ? 0 : initial.applyAsDouble(s);
      values[s] = Double.isFinite(given) ? given : optimisticValue;
    }
    if (trials.starts().length == 0) {
      finish();
    } else {
      trials.begin();
    }
  }

  @Override
  boolean step() {
    int[] greedyActions = backUp(trials.state());
    trials.move(greedyActions);
    countLookups(1);
    // Early trials are cut short, or optimism would lead them all over the world.
    return trials.isOver(20 + 2 * Math.min(rounds(), model.states()));
  }

  /** Backs up a state, and returns the actions that gave the maximum. */
  int[] backUp(int s) {
    double[] q = lookAhead(s); // Σ p·[r + γ·V(s′)] for each action
    values[s] = max(q);
    touched += touched(s) ? 0 : 1;
    countBackup(s);
    return argmax(s, q);
  }

  @Override
  void afterRound() {
    if (rounds() % TRIALS_BETWEEN_CHECKS == 0 && RealTimeBounds.converged(this)) {
      finish();
    }
    trials.begin();
  }

  /**
   * Starts from an upper bound on the values. At γ = 1, a loop that costs nothing can keep its
   * values too high.
   *
   * @throws gridsweep.solver.NoAnswerException if the values have no upper bound
   */
  public static RealTimeDp start(Model model, long seed) {
    return start(model, seed, state -> Double.NaN);
  }

  /** Starts from these values, or the upper bound where they are NaN. None should be too low. */
  public static RealTimeDp start(Model model, long seed, IntToDoubleFunction initial) {
    return new RealTimeDp(model, new Trials(model, model, s -> s, seed), initial);
  }

  /**
   * Returns the optimal values of the relevant states, within the options' tolerance. Every other
   * state's value is NaN, and it has no {@link Solution#actions}.
   *
   * @throws IllegalArgumentException if the options ask for a number of sweeps
   */
  public static Solution solve(Model model, long seed, Options options) {
    return new RealTimeSolver(model, seed, options).solve();
  }

  /**
   * Returns the states that greedy actions can reach from the starts. It is not counted as work.
   */
  public int[] relevantStates() {
    return RealTimeBounds.reachable(this, (s, a) -> Bellman.q(model, this::value, s, a), 0);
  }

  Trials trials() {
    return trials;
  }

  /** Returns the path of the trial under way or, between trials, of the last one. */
  public Episode trial() {
    return trials.latest();
  }

  /** Tells whether a state has ever been backed up. */
  public boolean touched(int state) {
    return updates(state) > 0;
  }

  /** Returns how many non-terminal states were never backed up. */
  public int untouchedStates() {
    return model.nonTerminalStates() - touched;
  }

  /** Returns the upper bound on the true values. */
  public double optimisticValue() {
    return optimisticValue;
  }

  @Override
  int upcoming() {
    return trials.state();
  }

  @Override
  public double value(int state) {
    return values[state];
  }

  @Override
  public RealTimeDp copy() {
    RealTimeDp copy = (RealTimeDp) super.copy();
    copy.values = values.clone();
    copy.trials = new Trials(trials);
    return copy;
  }

  @Override
  public long bytes() {
    return 256 + 16L * (values.length + trial().length());
  }
}
