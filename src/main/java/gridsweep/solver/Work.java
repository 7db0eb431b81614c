package gridsweep.solver;

/**
 * What a solver has spent.
 *
 * @param backups values written
 * @param lookups outcomes read from the model or drawn from the simulator
 * @param queueOperations insertions, removals and changes of priority
 */
public record Work(long backups, long lookups, long queueOperations) {
  /** No work at all. */
  public static final Work NONE = new Work(0, 0, 0);

  /** Returns this work and the other together. */
  public Work plus(Work other) {
    return new Work(
        backups + other.backups, lookups + other.lookups, queueOperations + other.queueOperations);
  }
}
