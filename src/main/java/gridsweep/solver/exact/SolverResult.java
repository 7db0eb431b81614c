package gridsweep.solver.exact;

import gridsweep.solver.Work;
import java.util.List;

/**
 * Values, their best actions, and how they were found.
 *
 * @param errorBound a proved bound on every value's error, or infinity
 * @param converged whether that is within the tolerance
 * @param notes what a reader of the values should know
 */
@SuppressWarnings("ArrayRecordComponent")
public record SolverResult(
    double[] values,
    BestActions actions,
    double errorBound,
    boolean converged,
    String method,
    long sweeps,
    Work work,
    List<String> notes) {
  public SolverResult {
    notes = List.copyOf(notes);
  }

  /** Returns the largest difference between a table and these values. */
  public double distanceFrom(double[] table) {
    double largest = 0;
    for (int s = 0; s < table.length; s++) {
      largest = Math.max(largest, Math.abs(table[s] - values[s]));
    }
    return largest;
  }
}
