package gridsweep.solver.exact.iteration;

/** Synchronous sweeps of a model that never ends, laid out so that the inner loops are long. */
interface PackedRows {
  /** What a sweep, or a part of one, did and how many outcomes it read. */
  record SweepResult(ChangeRange changes, long lookups) {
    SweepResult and(SweepResult other) {
      return new SweepResult(changes.and(other.changes), lookups + other.lookups);
    }
  }

  /** Backs up every state with its best action. */
  SweepResult improve(double[] values, double[] into);

  /** Backs up every state with an action no worse than the one last found best. */
  SweepResult follow(double[] values, double[] into);
}
