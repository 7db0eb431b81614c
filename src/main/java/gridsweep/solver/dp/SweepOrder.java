package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.stream.IntStream;

/** Says which state a {@link Sweeper} backs up next. This class goes through a fixed list. */
class SweepOrder {
  /** The non-terminal states, in the order of this sweep. The array is never written to. */
  int[] states;

  SweepOrder(int[] states) {
    this.states = states;
  }

  static SweepOrder of(Model model, Plan plan) {
    int[] states = nonTerminalStates(model);
    return switch (plan.order()) {
      case SYNCHRONOUS, IN_PLACE -> new SweepOrder(states);
      case REVERSE ->
          new SweepOrder(
              IntStream.range(0, states.length).map(i -> states[states.length - 1 - i]).toArray());
      case RANDOM -> new RandomOrder(states, plan.seed());
      case PRIORITIZED -> new PrioritizedOrder(states, model);
    };
  }

  static int[] nonTerminalStates(Model model) {
    int[] states = new int[model.nonTerminalStates()];
    for (int s = 0, count = 0; count < states.length; s++) {
      if (!model.terminal(s)) {
        states[count++] = s;
      }
    }
    return states;
  }

  /** Returns the state that follows this many in a sweep, or -1 if the sweep is over. */
  int next(int done) {
    return done < states.length ? states[done] : -1;
  }

  /** Tells whether the rest of this sweep follows {@link #states}, whatever the backups give. */
  boolean isFixed() {
    return true;
  }

  void beginSweep(long number) {}

  /** Called at the start, and whenever the kind of backup changes. */
  void beginPhase(Sweeper sweeper) {}

  /** Called after a state has been backed up. */
  void updated(int state, Sweeper sweeper) {}

  /** Tells whether the order knows that no backup would change anything. */
  boolean isEmpty() {
    return false;
  }

  int[] queue(int count) {
    return new int[0];
  }

  long queueOperations() {
    return 0;
  }

  SweepOrder copy() {
    return this;
  }

  /** Returns the memory that a copy takes. */
  long bytes() {
    return 0;
  }
}
