package gridsweep.solver.td;

import gridsweep.solver.mc.PredictionProblem;
import gridsweep.solver.mc.TablePrediction;
import gridsweep.solver.mc.sampling.Episode;
import java.util.ArrayList;
import java.util.List;

/** The base of temporal-difference prediction: it follows the policy, and learns every move. */
public abstract class TdPrediction extends TablePrediction {
  /** Starts with no estimates. */
  protected TdPrediction(PredictionProblem problem) {
    super(problem);
  }

  /** Learns from one move. {@code next} can be {@link gridsweep.solver.Model#END}. */
  protected abstract void learn(int s, double r, int next);

  /**
   * Returns the step size: the settings' α, or else one that falls. A wandering policy's values
   * have far to go, so it falls late, and no faster than the episodes add up.
   */
  protected final double alpha(int state) {
    return hasChosenAlpha
        ? chosenAlpha(v.updates(state))
        : StepSize.after(Math.min(v.evidence(state), rounds() + 1) / 10.0);
  }

  @Override
  protected final void move(Episode episode, int moves) {
    int from = episode.length();
    super.move(episode, moves);
    for (int t = from; t < episode.length(); t++) {
      v.startLog(1);
      learn(episode.state(t), episode.reward(t), episode.state(t + 1));
    }
  }

  @Override
  protected final void finish(Episode episode) {
    // Every move has already been learned from.
  }

  @Override
  public final boolean learnsEveryMove() {
    return true;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>(super.notes());
    notes.add(
        "TD(0) builds on its own estimates, so it has no interval and stays biased for a while.");
    return notes;
  }

  @Override
  public String updateRule() {
    return "v ← v + α·(r + γ·v(next) − v)";
  }
}
