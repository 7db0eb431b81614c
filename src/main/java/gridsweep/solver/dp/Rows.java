package gridsweep.solver.dp;

/** Synchronous sweeps of a model that never ends, laid out so that the inner loops are long. */
interface Rows {
  /** What a sweep, or a part of one, did and how many outcomes it read. */
  record Swept(Changes moves, long lookups) {
    Swept and(Swept other) {
      return new Swept(moves.and(other.moves), lookups + other.lookups);
    }
  }

  /** Backs up every state with its best action. */
  Swept improve(double[] values, double[] into);

  /** Backs up every state with an action no worse than the one last found best. */
  Swept follow(double[] values, double[] into);
}
