package gridsweep.solver;

import java.util.concurrent.Executor;

/**
 * An algorithm as a resumable, deterministic state machine.
 *
 * <p>A <em>step</em> is one backup or one move; a <em>round</em> is one sweep or one episode. Any
 * way of cutting a run into calls of {@link #advance} gives the same values, bit for bit.
 */
public interface Solver {
  /**
   * Works until it has taken {@code steps} steps, completed {@code rounds} rounds or finished.
   *
   * @return the steps taken, which is 0 only for a zero budget or a finished solver
   */
  long advance(long steps, long rounds);

  /** Returns the steps taken so far. */
  long steps();

  /** Returns the rounds completed so far. */
  long rounds();

  /** Returns the steps taken in the round under way. */
  long stepsInRound();

  /** Tells whether no further step could change anything. */
  boolean finished();

  /** Returns the current value of a state, or NaN while there is no estimate. */
  double value(int state);

  /** Returns how often a state's value has been written. */
  long updates(int state);

  /** Returns the work done so far. */
  Work work();

  /** Returns an independent solver that goes on exactly as this one would. */
  Solver copy();

  /** Returns about how much memory a copy takes. */
  long bytes();

  /** Returns about how much more memory it holds than a copy takes, apart from the model. */
  default long sharedBytes() {
    return 0;
  }

  /**
   * Lets a method that makes long plans make them on another thread. {@link #advance} then returns
   * early when a plan begins. The results stay the same.
   */
  default void planOn(Executor executor) {}

  /** Tells whether the values are about to be replaced by a plan from another thread. */
  default boolean planning() {
    return false;
  }

  /** Adopts such a plan if it is ready or, if {@code block} is set, as soon as it is. */
  default void awaitPlan(boolean block) {}
}
