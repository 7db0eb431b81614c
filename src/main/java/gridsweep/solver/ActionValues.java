package gridsweep.solver;

/** A table of q values. */
@FunctionalInterface
public interface ActionValues {
  /** Returns the value of taking an action in a state, or NaN while there is no estimate. */
  double q(int state, int action);
}
