package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Ties;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Episode;
import gridsweep.solver.mc.Simulator;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Real-time dynamic programming. A step backs up the agent's state and then moves greedily; a round
 * is one trial from a start.
 *
 * <p>Values start at a ceiling and never fall below the true ones, so whatever has not been tried
 * looks good, and what cannot matter is never touched.
 */
public final class RealTimeDp extends Stepper {
  private static final int TRIALS_BETWEEN_CHECKS = 32;

  private final Simulator simulator;
  private final Beginnings beginnings;
  private final double ceiling;
  private final double[] values;
  private final Dice dice;
  private Episode trial = new Episode(Model.END);
  private Episode lastTrial = trial;
  private int touched;

  /** Where trials begin: the starts of {@code whole}, as states of the model being solved. */
  private record Beginnings(Model whole, Simulator draws, IntUnaryOperator host) {}

  /** Solves {@code model}, which stands for {@code whole} with its states moved to their hosts. */
  RealTimeDp(Model model, Model whole, IntUnaryOperator host, long seed) {
    super(model);
    simulator = Simulator.of(model);
    beginnings = new Beginnings(whole, model.equals(whole) ? simulator : Simulator.of(whole), host);
    ceiling = ceiling();
    values = new double[model.states()];
    Arrays.setAll(values, s -> model.terminal(s) ? 0 : ceiling);
    dice = new Dice(seed);
    if (starts().findAny().isEmpty()) {
      finish();
    } else {
      beginTrial();
    }
  }

  private RealTimeDp(RealTimeDp other) {
    super(other);
    simulator = other.simulator;
    beginnings = other.beginnings;
    ceiling = other.ceiling;
    values = other.values.clone();
    dice = other.dice.copy();
    trial = other.trial.copy();
    lastTrial = other.lastTrial;
    touched = other.touched;
  }

  /**
   * Starts the textbook method. At γ = 1 it keeps its optimism on loops that cost nothing.
   *
   * @throws gridsweep.solver.NoAnswerException if values have no ceiling
   */
  public static RealTimeDp start(Model model, long seed) {
    return new RealTimeDp(model, model, s -> s, seed);
  }

  /**
   * Starts from these values, and from the ceiling where they are NaN. The method finds the optimum
   * only if none of them is below the true value.
   */
  public static RealTimeDp start(Model model, long seed, IntToDoubleFunction initial) {
    RealTimeDp solver = start(model, seed);
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s) && Double.isFinite(initial.applyAsDouble(s))) {
        solver.values[s] = initial.applyAsDouble(s);
      }
    }
    return solver;
  }

  /**
   * Returns the optimal values, within the options' tolerance and also at γ = 1, of the states that
   * the best actions can reach from the starts. Every other state's value is NaN, and it has no
   * {@link Solution#actions}.
   *
   * @throws IllegalArgumentException if the options ask for a number of sweeps
   */
  public static Solution solve(Model model, long seed, Options options) {
    if (options.sweeps().isPresent()) {
      throw new IllegalArgumentException("rtdp makes trials, not sweeps; give it a tolerance");
    }
    return new RealTimeDriver(model, seed, options).solve();
  }

  private double ceiling() {
    double highest = simulator.bounds().highest();
    if (Double.isFinite(highest)) {
      return highest;
    }
    // At γ = 1, rewards along the way have no ceiling that can be read off the model.
    Solution truth = DynamicProgramming.solve(model);
    countLookups(truth.work().lookups());
    return Math.ceil(Arrays.stream(truth.values()).reduce(0, Math::max) + truth.errorBound());
  }

  private IntStream starts() {
    Model whole = beginnings.whole;
    return IntStream.range(0, whole.starts())
        .map(i -> beginnings.host.applyAsInt(whole.start(i)))
        .filter(s -> !simulator.ends(s));
  }

  private void beginTrial() {
    int start = beginnings.host.applyAsInt(beginnings.draws.start(dice));
    lastTrial = trial;
    trial = new Episode(simulator.ends(start) ? starts().findFirst().orElseThrow() : start);
  }

  @Override
  boolean step() {
    int[] best = backUp(trial.current());
    trial.play(simulator, best[dice.nextInt(best.length)], dice);
    countLookups(1);
    // Early trials are short, or the lure of untouched states would draw them all over the world.
    boolean over = trial.ended() || trial.length() >= 20 + 2 * Math.min(rounds(), model.states());
    if (over) {
      if ((rounds() + 1) % TRIALS_BETWEEN_CHECKS == 0 && settled()) {
        finish();
      }
      beginTrial();
    }
    return over;
  }

  /** Backs up a state, and returns the actions that were best. */
  int[] backUp(int state) {
    double[] q = new double[model.actions(state)];
    Arrays.setAll(q, a -> lookAhead(state, a));
    values[state] = Arrays.stream(q).max().orElseThrow();
    touched += touched(state) ? 0 : 1;
    countBackup(state);
    return Ties.best(model, (s, a) -> q[a], state, 0);
  }

  private boolean settled() {
    return starts().allMatch(this::steady) && Arrays.stream(envelope(0)).allMatch(this::steady);
  }

  private boolean steady(int state) {
    return touched(state) && lookAhead(state) == values[state];
  }

  /**
   * Returns the states that actions within {@code slack} of the best can reach from the starts,
   * nearest first. The search includes untouched states, but does not go on from them.
   */
  int[] envelope(double slack) {
    BitSet found = new BitSet();
    int[] queue = starts().distinct().toArray();
    int size = queue.length;
    Arrays.stream(queue).forEach(found::set);
    for (int i = 0; i < size; i++) {
      int state = queue[i];
      for (int a : touched(state) ? Ties.best(model, this::lookAhead, state, slack) : new int[0]) {
        for (int o = 0; o < model.outcomes(state, a); o++) {
          int next = model.next(state, a, o);
          if (!simulator.ends(next) && !found.get(next)) {
            found.set(next);
            queue = size < queue.length ? queue : Arrays.copyOf(queue, 2 * size);
            queue[size++] = next;
          }
        }
      }
    }
    return Arrays.copyOf(queue, size);
  }

  /** Returns the first of a state's greedy actions, or -1 for a terminal. */
  int greedy(int state) {
    ActionValues q = (s, a) -> Bellman.q(model, this::value, s, a);
    return model.terminal(state) ? -1 : Ties.best(model, q, state, 0)[0];
  }

  /** Returns what the greedy policy earns if every untouched state is as bad as it could be. */
  Solution floor(double tolerance) {
    double lowest = simulator.bounds().lowest();
    ModelBuilder chain = new ModelBuilder(model.states());
    for (int s = 0; s < model.states(); s++) {
      chain.state();
      if (touched(s)) {
        int a = greedy(s);
        chain.action("");
        for (int o = 0; o < model.outcomes(s, a); o++) {
          chain.outcome(model.next(s, a, o), model.probability(s, a, o), model.reward(s, a, o));
        }
      } else if (!model.terminal(s)) {
        boolean bounded = Double.isFinite(lowest);
        chain.action("").outcome(bounded ? Model.END : s, 1, bounded ? lowest : -1);
      }
    }
    return DynamicProgramming.solve(
        chain.build(model.gamma(), model.names()), Options.DEFAULT.withTolerance(tolerance));
  }

  /**
   * Returns the states whose values are proved to be within a tolerance: the true value lies
   * between the optimistic one and what the greedy policy surely earns. It costs a policy
   * evaluation, which is not counted as work.
   */
  public BitSet proved(double tolerance) {
    Solution floor = floor(tolerance / 8);
    BitSet proved = new BitSet();
    for (int s = 0; s < values.length; s++) {
      proved.set(s, values[s] - floor.value(s) + floor.errorBound() <= tolerance);
    }
    return proved;
  }

  /** Returns the path of the trial under way or, between trials, of the last one. */
  public Episode trial() {
    return trial.length() == 0 && rounds() > 0 ? lastTrial : trial;
  }

  /** Tells whether a state has ever been backed up. */
  public boolean touched(int state) {
    return updates(state) > 0;
  }

  /** Returns how many states that have actions were never backed up. */
  public int untouchedStates() {
    return model.nonTerminalStates() - touched;
  }

  /** Returns the value that every state started with, which no true value exceeds. */
  public double optimisticValue() {
    return ceiling;
  }

  @Override
  int upcoming() {
    return trial.current();
  }

  @Override
  public double value(int state) {
    return values[state];
  }

  @Override
  public RealTimeDp copy() {
    return new RealTimeDp(this);
  }

  @Override
  public long bytes() {
    return 256 + 16L * (values.length + trial.length());
  }
}
