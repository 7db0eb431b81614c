package gridsweep.solver.exact;

/** The best actions under some values, as far as the values' error lets them be told apart. */
public interface BestActions {
  /** Returns the actions that tie for best, in ascending order. */
  int[] in(int state);

  /** Returns by how much an action's q exceeds another's. */
  double lead(int state, int action, int other);

  /** Returns how far a state's value may be off. */
  double error(int state);

  /** Returns one action for each state, or -1 in a terminal one. It can take as long as a sweep. */
  int[] policy();
}
