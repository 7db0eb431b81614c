package gridsweep.solver.exact.iteration;

/** In-place value iteration, in an order of its own. */
interface GaussSeidel {
  /** Sweeps until no change exceeds a threshold, and tells whether the budget of backups lasted. */
  boolean run(double threshold, long budget);

  /** Backs up every state, so many times over. */
  void sweepAll(int times);

  /** Returns a copy of the values. */
  double[] values();

  void load(double[] values);
}
