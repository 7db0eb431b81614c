package gridsweep.lab.episode;

import gridsweep.solver.Model;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;

/** Where a world's episodes begin. */
public final class StartStates {
  private StartStates() {}

  /** Returns the likeliest start, the middle one among equals, or -1 if there is none. */
  public static int likeliest(Model model) {
    if (model.starts() == 0) {
      return -1;
    }
    int best = model.starts() / 2;
    for (int i = 0; i < model.starts(); i++) {
      best = model.startProbability(i) > model.startProbability(best) ? i : best;
    }
    return model.start(best);
  }

  /** Returns a solution's value at the start of an episode. */
  public static double worth(Solution solution) {
    return Prospects.meanOverStarts(solution.model(), solution::value);
  }
}
