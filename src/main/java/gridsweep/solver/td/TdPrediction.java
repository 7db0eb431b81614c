package gridsweep.solver.td;

import gridsweep.solver.Work;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.PredictionProblem;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.EstimateTable;
import gridsweep.solver.mc.tables.Update;
import java.util.ArrayList;
import java.util.List;

/** The base of temporal-difference prediction: it follows the policy, and learns every move. */
public abstract class TdPrediction extends Prediction {
  /** The estimate of each state. */
  protected final EstimateTable v;

  /** Starts with no estimates. */
  protected TdPrediction(PredictionProblem problem) {
    super(problem);
    v = new EstimateTable(simulator.states());
  }

  /** Learns from one move. {@code next} can be {@link gridsweep.solver.Model#END}. */
  protected abstract void learn(int s, double r, int next);

  /**
   * Returns the step size: the settings' α, or else one that falls. A wandering policy's values
   * have far to go, so it falls late, and no faster than the episodes add up.
   */
  protected final double alpha(int state) {
    return settings
        .alpha()
        .orElse(StepSize.after(Math.min(v.evidence(state), rounds() + 1) / 10.0));
  }

  @Override
  protected final void guess(int state, double value) {
    v.guess(state, value);
  }

  @Override
  protected final void move(Episode episode, int moves) {
    int from = episode.length();
    super.move(episode, moves);
    for (int t = from; t < episode.length(); t++) {
      v.clearLog();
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
  public List<Update> lastUpdates() {
    return v.lastUpdates();
  }

  @Override
  public double value(int state) {
    return simulator.ends(state) ? 0 : v.estimate(state);
  }

  @Override
  public long updates(int state) {
    return v.updates(state);
  }

  @Override
  public Work work() {
    return new Work(v.totalUpdates(), steps(), 0);
  }

  @Override
  public TdPrediction copy() {
    TdPrediction copy = (TdPrediction) super.copy();
    copy.v.copyFrom(v);
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + v.bytes();
  }
}
