package gridsweep.solver.mc;

import gridsweep.solver.Work;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.EstimateTable;
import gridsweep.solver.mc.tables.Update;
import java.util.List;

/** The base of the prediction methods that move each estimate towards a target. */
public abstract class TablePrediction extends Prediction {
  /** The estimate of each state. */
  protected final EstimateTable v;

  private final FirstVisits firstVisits = new FirstVisits();

  /** Starts with no estimates. */
  protected TablePrediction(PredictionProblem problem) {
    super(problem);
    v = new EstimateTable(simulator.states());
  }

  /**
   * Prepares to learn from a whole episode.
   *
   * @return the return after the last move: 0, or after a cut the estimate of the state reached
   */
  protected final double beginBackwardPass(Episode episode) {
    firstVisits.find(episode, simulator.states(), episode::state);
    v.startLog(episode.length());
    return episode.ended() ? 0 : v.get(episode.current());
  }

  /** Tells whether move {@code t} is the episode's first from its state. */
  protected final boolean isFirstVisit(Episode episode, int t) {
    return firstVisits.of(episode.state(t)) == t;
  }

  @Override
  protected void guess(int state, double value) {
    v.guess(state, value);
  }

  @Override
  public boolean takesGuesses() {
    return true;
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
  public TablePrediction copy() {
    TablePrediction copy = (TablePrediction) super.copy();
    copy.v.copyFrom(v);
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + v.bytes();
  }
}
