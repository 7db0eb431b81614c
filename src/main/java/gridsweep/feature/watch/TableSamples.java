package gridsweep.feature.watch;

import gridsweep.check.trace.read.Replay;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The learner's values at evenly spaced lines, thinned as the trace grows. They are kept whole,
 * because which values are the true ones depends on the method that turns out to fit.
 */
public final class TableSamples {
  private static final int MOST_SAMPLES = 400;
  private static final int MOST_NUMBERS = 1_000_000;

  private final List<Long> lines = new ArrayList<>();
  private final List<double[]> tables = new ArrayList<>();
  private long spacing = 1;
  private long seen;

  void offer(long line, Replay replay) {
    if (seen++ % spacing != 0) {
      return;
    }
    int states = replay.model().states();
    lines.add(line);
    tables.add(IntStream.range(0, states).mapToDouble(replay::value).toArray());
    if (lines.size() > Math.max(8, Math.min(MOST_SAMPLES, MOST_NUMBERS / states))) {
      for (int i = 1; i < lines.size(); i++) {
        lines.remove(i);
        tables.remove(i);
      }
      spacing *= 2;
    }
  }

  public double[] lines() {
    return lines.stream().mapToDouble(Long::doubleValue).toArray();
  }

  /** Returns each sample's largest distance from the true values. */
  public double[] errors(Model model, Solution truth) {
    double[] errors = new double[tables.size()];
    for (int s = 0; s < model.states(); s++) {
      double value = truth.value(s);
      for (int i = 0; !model.terminal(s) && Double.isFinite(value) && i < errors.length; i++) {
        errors[i] = Math.max(errors[i], Math.abs(tables.get(i)[s] - value));
      }
    }
    return errors;
  }
}
