package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.ModelSimulator;

/**
 * An environment that can be sampled, but whose probabilities are unknown. States and actions are
 * numbered from 0.
 *
 * <p>An implementation keeps no state between calls and takes all its randomness from the dice that
 * it is handed. That is what makes runs repeatable and solvers copyable.
 */
public interface Simulator {
  /** Returns the simulator that draws from a model's outcomes. */
  static Simulator of(Model model) {
    return new ModelSimulator(model);
  }

  /** Returns the number of states. */
  int states();

  /** Returns the number of actions in a state; arriving in a state with none ends the episode. */
  int actions(int state);

  /** Returns the discount, from 0 to 1. */
  double gamma();

  /** Draws the first state of an episode. */
  int start(Dice dice);

  /** Draws what happens when an action is taken. */
  Transition step(int state, int action, Dice dice);

  /** Returns what is known about the size of returns, which sharpens the intervals. */
  default Bounds bounds() {
    return Bounds.UNKNOWN;
  }

  /** Tells whether episodes are known to have an end, which makes a long one worth its time. */
  default boolean canEnd() {
    return false;
  }

  /** Tells whether an episode is over on arriving at {@code next}. */
  default boolean ends(int next) {
    return next == Model.END || actions(next) == 0;
  }
}
