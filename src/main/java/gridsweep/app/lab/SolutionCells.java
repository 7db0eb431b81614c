package gridsweep.app.lab;

import gridsweep.lab.experiment.TrueValues;
import gridsweep.solver.dp.Solution;
import gridsweep.view.board.Cells;
import gridsweep.view.theme.ColourScale;
import org.jspecify.annotations.Nullable;

/** True values and their best actions; blank until they are known. */
public final class SolutionCells implements Cells {
  private final @Nullable Solution solution;
  private final ColourScale scale;

  public SolutionCells(TrueValues truth) {
    solution = truth.solution().orElse(null);
    scale = ColourScale.of(truth.range().getMin(), truth.range().getMax());
  }

  public ColourScale scale() {
    return scale;
  }

  @Override
  public double value(int state) {
    return solution == null ? Double.NaN : solution.value(state);
  }

  @Override
  public int[] actions(int state) {
    return solution == null ? new int[0] : solution.actions(state);
  }
}
