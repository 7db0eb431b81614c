package gridsweep.solver.mc;

import gridsweep.solver.mc.returns.ReturnAveraging;
import gridsweep.solver.mc.returns.Returns;
import gridsweep.solver.mc.sampling.Episode;

/** Two well-known ways to get {@link FirstVisitMc} wrong, for teaching and for diagnosis. */
enum FaultyMc implements ReturnAveraging {
  /** A visited set on the backward pass keeps each state's last visit, not its first. */
  LAST_VISIT {
    @Override
    public void learn(Episode episode, double gamma, double rest, Returns returns) {
      double g = rest;
      for (int t = episode.length() - 1; t >= 0; t--) {
        g = gamma * g + episode.reward(t);
        if (returns.count(episode.state(t)) == 0) {
          returns.add(episode.state(t), g);
        }
      }
      returns.averageIntoValues();
    }
  },

  /** The step limit counts as the end of the task, so whatever would have followed is lost. */
  LIMIT_AS_END {
    @Override
    public void learn(Episode episode, double gamma, double rest, Returns returns) {
      new FirstVisitMc().learn(episode, gamma, rest, returns);
    }

    @Override
    public boolean takesCutForEnd() {
      return true;
    }
  }
}
