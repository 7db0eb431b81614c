package gridsweep.solver.mc.returns;

import gridsweep.solver.Work;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.PredictionProblem;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.Update;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Monte Carlo prediction: nothing is learned until an episode is over. */
final class ReturnPrediction extends Prediction {
  private final ReturnTable table;

  ReturnPrediction(PredictionProblem problem) {
    super(problem);
    table =
        new ReturnTable(simulator, problem.bounds(), problem.estimator(), settings.histograms());
  }

  @Override
  protected void finish(Episode episode) {
    table.add(episode, limit.counted());
  }

  @Override
  protected String effectOfCuts() {
    if (table.method.takesCutForEnd()) {
      return "This faulty estimator takes a cut for the end of the task.";
    }
    double most =
        IntStream.range(0, simulator.states()).mapToDouble(table::cutError).max().orElse(0);
    return Double.isFinite(most)
        ? String.format(
            Locale.ROOT,
            "That can move a value by at most %.2g, which the intervals include.",
            most)
        : "Nothing bounds what came after, so the states on those episodes have no interval, and their values can be far off.";
  }

  @Override
  public Optional<ReturnTable> returns() {
    return Optional.of(table);
  }

  @Override
  public List<Update> lastUpdates() {
    return table.lastUpdates();
  }

  @Override
  public double value(int state) {
    return table.mean(state);
  }

  @Override
  public long updates(int state) {
    return table.visits(state);
  }

  @Override
  public Work work() {
    return new Work(table.returnsAveraged(), steps(), 0);
  }

  @Override
  public Prediction copy() {
    ReturnPrediction copy = (ReturnPrediction) super.copy();
    copy.table.copyFrom(table);
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + table.bytes();
  }
}
