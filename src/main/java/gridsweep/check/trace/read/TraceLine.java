package gridsweep.check.trace.read;

import org.jspecify.annotations.Nullable;

/**
 * One line of a trace. States and actions are numbered as in the Python export.
 *
 * @param actionValues whether the numbers are q values
 * @param table an entry for each state, or a row of them for q; empty if the line has none
 * @param policy the chance of each of the model's pairs; empty if the line has none
 * @param moves the one move of a TD update, or an episode's
 * @param entry the new entry after a TD update
 */
@SuppressWarnings("ArrayRecordComponent")
public record TraceLine(
    long number,
    LineKind kind,
    boolean actionValues,
    double[] table,
    double[] policy,
    LoggedMove[] moves,
    double entry,
    Stated stated) {
  /** What a line records. */
  public enum LineKind {
    INITIAL,
    SWEEP,
    UPDATE,
    EPISODE
  }

  /** A move. What is not known is -1: the action, the next state, the next action. */
  public record LoggedMove(
      int state, int action, double reward, int next, boolean done, int nextAction) {}

  /** What the program says of itself, on this line or an earlier one; NaN if it has not. */
  public record Stated(@Nullable String method, double alpha, double epsilon) {}

  /** Returns about how many numbers the line holds. */
  public int size() {
    return 16 + table.length + policy.length + 4 * moves.length;
  }
}
