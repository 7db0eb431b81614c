package gridsweep.progress;

/**
 * Where a player is in their latest run of a lesson, so that it can go on after any break.
 *
 * @param run the number of runs before this one
 * @param stage counted from 0; past the last one once the run is over
 * @param round counts restarts and retries, each of which draws other numbers
 * @param stars what the stages before this one have earned, as have the {@code points}
 */
public record Checkpoint(int run, int stage, int round, int stars, double points) {
  public Checkpoint inRound(int other) {
    return new Checkpoint(run, stage, other, stars, points);
  }
}
