package gridsweep.lesson.prospect;

import java.util.List;

/** The overlap that was forecast for a scout's path, and for the one that par would have taken. */
public record ScoutChoice(double chosen, double best, List<Integer> bestCells) {
  public static ScoutChoice of(Scouting scouting, List<Integer> cells) {
    MineField field = scouting.field();
    ScoutPath best = ScoutStrategy.REFERENCE.next(scouting);
    return new ScoutChoice(
        scouting.routesAfter(field.path(cells)).overlap(),
        scouting.routesAfter(best).overlap(),
        best.cells());
  }

  /** Returns how much more the best path would have cut. */
  double regret() {
    return chosen - best;
  }

  /** Less than 1 would not show in the rounded forecasts. */
  public boolean good() {
    return regret() < 1;
  }
}
