package gridsweep.solver.dp;

/** Synchronous sweeps of a model that never ends, laid out so that the inner loops are long. */
interface Rows {
  /** Backs up every state with its best action, and returns the outcomes read. */
  long improve(double[] values, double[] into);

  /** Backs up every state with an action no worse than the last best; returns the outcomes read. */
  long follow(double[] values, double[] into);
}
