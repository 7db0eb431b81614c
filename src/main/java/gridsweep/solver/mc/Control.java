package gridsweep.solver.mc;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Learns q values and their greedy policy, a move or an episode at a time. An action that has not
 * been tried is shown as NaN, and counts as 0 when the agent chooses.
 */
public abstract sealed class Control extends Sampler implements ActionValues
    permits ReturnControl, TdControl {
  /** Where circling is free, a trace of discount makes arriving beat putting it off for ever. */
  private static final double ALMOST_ONE = 1 - 1e-9;

  final QTable table;
  final Learner learner;
  final double gamma;

  Control(Simulator simulator, Learner learner, Settings settings) {
    super(simulator, settings, StepLimit.forControl(simulator, settings));
    this.learner = learner;
    table = new QTable(simulator);
    boolean movesAreFree = simulator.gamma() == 1 && Double.isFinite(simulator.bounds().width());
    gamma = movesAreFree ? ALMOST_ONE : simulator.gamma();
  }

  Control(Control other) {
    super(other);
    learner = other.learner;
    table = new QTable(other.table);
    gamma = other.gamma;
  }

  /** Starts to learn from nothing. */
  public static Control start(Simulator simulator, Learner learner, Settings settings) {
    return start(simulator, learner, settings, (state, action) -> Double.NaN);
  }

  /** Starts to learn from a guess for each q value, NaN where there is none. */
  public static Control start(
      Simulator simulator, Learner learner, Settings settings, ActionValues guesses) {
    Control control =
        switch (learner) {
          case MC_CONTROL, EXPLORING_STARTS, OFF_POLICY ->
              new ReturnControl(simulator, learner, settings);
          case SARSA, Q_LEARNING -> new TdControl(simulator, learner, settings);
        };
    for (int state = 0; state < simulator.states(); state++) {
      for (int action = 0; action < simulator.actions(state); action++) {
        control.table.pairs.guess(control.table.pair(state, action), guesses.q(state, action));
      }
    }
    control.begin();
    return control;
  }

  /** Returns the method. */
  public final Learner learner() {
    return learner;
  }

  /** Returns the chance of a random move next. */
  public final double epsilon() {
    if (learner == Learner.EXPLORING_STARTS && stepsInRound() == 0) {
      return 1;
    }
    return settings.epsilon().orElse(Schedule.epsilon(learner, rounds(), stepsInRound()));
  }

  @Override
  public final double q(int state, int action) {
    return table.pairs.shown(table.pair(state, Objects.checkIndex(action, table.actions(state))));
  }

  /** Returns the highest q value among the actions tried: 0 for a terminal, NaN if none was. */
  @Override
  public final double value(int state) {
    return simulator.ends(state) ? 0 : table.maxKnown(state);
  }

  /** Returns the actions whose estimate is the highest; none for a terminal or unvisited state. */
  public final int[] actions(int state) {
    double best = table.maxKnown(state);
    return IntStream.range(0, table.actions(state)).filter(a -> q(state, a) == best).toArray();
  }

  /** Returns the action that the greedy policy takes, or -1 for a terminal or unvisited state. */
  public final int action(int state) {
    int[] best = actions(state);
    return best.length == 0 ? -1 : best[0];
  }

  /**
   * Returns the greedy policy, which moves at random where nothing has been learned.
   *
   * @param model the model behind the simulator, for scoring the policy exactly
   */
  public final Policy policy(Model model) {
    double[] probabilities = new double[model.pairs()];
    for (int state = 0; state < model.states(); state++) {
      int best = action(state);
      for (int action = 0; action < model.actions(state); action++) {
        probabilities[model.pair(state, action)] =
            best < 0 ? 1.0 / model.actions(state) : action == best ? 1 : 0;
      }
    }
    return Policy.of(model, probabilities);
  }

  /** Returns how often a q value has been written. */
  public final long updates(int state, int action) {
    return table.pairs.updates(table.pair(state, action));
  }

  @Override
  public final long updates(int state) {
    return IntStream.range(0, table.actions(state)).mapToLong(a -> updates(state, a)).sum();
  }

  @Override
  public final List<Update> lastUpdates() {
    return table.lastUpdates();
  }

  @Override
  public final Work work() {
    return new Work(table.pairs.totalUpdates(), steps(), 0);
  }

  /** Returns the best guess for what would have followed the episode's last move. */
  final double rest(Episode episode) {
    return episode.ended ? 0 : table.max(episode.current());
  }

  @Override
  public abstract Control copy();

  @Override
  public long bytes() {
    return super.bytes() + table.pairs.bytes();
  }
}
