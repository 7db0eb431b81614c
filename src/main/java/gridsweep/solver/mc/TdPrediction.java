package gridsweep.solver.mc;

import gridsweep.solver.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** TD(0): after each move, v(s) goes a little towards r + γ·v(s′). */
final class TdPrediction extends Prediction {
  private final Estimates values;

  TdPrediction(Simulator simulator, Walker walker, Settings settings) {
    super(simulator, walker, Estimator.TD0, settings);
    values = new Estimates(simulator.states());
  }

  private TdPrediction(TdPrediction other) {
    super(other);
    values = new Estimates(other.values);
  }

  void guess(double[] guesses) {
    for (int state = 0; state < simulator.states(); state++) {
      values.guess(state, guesses[state]);
    }
  }

  @Override
  void move(Episode episode, int moves) {
    int from = episode.length;
    walker.walk(episode, moves, dice);
    for (int t = from; t < episode.length; t++) {
      int state = episode.states[t];
      boolean ends = episode.ended && t == episode.length - 1;
      double ahead = ends ? 0 : values.get(episode.states[t + 1]);
      values.clearLog();
      values.move(state, episode.rewards[t] + simulator.gamma() * ahead, stepSize(state));
    }
  }

  private double stepSize(int state) {
    return settings
        .alpha()
        .orElse(Schedule.valueStepSize(Math.min(values.evidence(state), rounds() + 1)));
  }

  @Override
  void finish(Episode episode) {
    // Every move has already been learned from.
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>(super.notes());
    notes.add(
        "TD(0) builds on its own estimates, so it has no interval and stays biased for a while.");
    return notes;
  }

  @Override
  public Optional<ReturnTable> returns() {
    return Optional.empty();
  }

  @Override
  public List<Update> lastUpdates() {
    return values.log(
        (state, before, target, stepSize) -> new Update(state, -1, before, target, stepSize));
  }

  @Override
  public double value(int state) {
    return simulator.ends(state) ? 0 : values.shown(state);
  }

  @Override
  public long updates(int state) {
    return values.updates(state);
  }

  @Override
  public Work work() {
    return new Work(values.totalUpdates(), steps(), 0);
  }

  @Override
  public Prediction copy() {
    return new TdPrediction(this);
  }

  @Override
  public long bytes() {
    return super.bytes() + values.bytes();
  }
}
