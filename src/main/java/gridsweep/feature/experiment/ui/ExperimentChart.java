package gridsweep.feature.experiment.ui;

import gridsweep.feature.experiment.ExperimentPlan;
import gridsweep.feature.experiment.ExperimentResults;
import gridsweep.feature.experiment.MeanCurve;
import gridsweep.feature.experiment.Measure;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** An experiment's mean curves, with their 95% bands. */
public final class ExperimentChart {
  /** More points than any chart is wide would only slow the drawing. */
  private static final int MOST_POINTS = 1_000;

  private ExperimentChart() {}

  /** Returns the chart of the first {@code share} of the rounds, on axes that fit all of them. */
  public static Chart of(ExperimentResults results, double share) {
    ExperimentPlan plan = results.plan();
    List<String> names = plan.names();
    List<MeanCurve> curves = IntStream.range(0, names.size()).mapToObj(results::curve).toList();
    int rounds = Math.max(2, curves.stream().mapToInt(MeanCurve::rounds).max().orElse(0));
    int shortest = curves.stream().mapToInt(MeanCurve::rounds).filter(n -> n > 0).min().orElse(1);
    Axis up = up(plan.measure(), curves);
    boolean logarithmic = (up.isLogarithmic() && rounds >= 1_000) || rounds > 30 * shortest;
    Axis across = logarithmic ? Axis.logarithmic(plan.round()) : Axis.linear(plan.round());
    Chart chart = new Chart(across.between(1, rounds), up);
    for (int i = 0; i < names.size(); i++) {
      int number = i;
      MeanCurve curve = curves.get(i);
      int[] shown = sample(Math.min(curve.rounds(), (int) Math.ceil(share * rounds)), logarithmic);
      double[] xs = IntStream.of(shown).mapToDouble(round -> round + 1).toArray();
      chart.band(
          xs,
          IntStream.of(shown)
              .mapToDouble(r -> finite(curve.mean(r) - results.margin(number, r)))
              .toArray(),
          IntStream.of(shown)
              .mapToDouble(r -> finite(curve.mean(r) + results.margin(number, r)))
              .toArray());
      chart.series(
          new Series(
              names.get(i),
              xs,
              IntStream.of(shown).mapToDouble(r -> finite(curve.mean(r))).toArray()));
    }
    return chart;
  }

  private static double finite(double number) {
    return Double.isFinite(number) ? number : Double.NaN;
  }

  private static int[] sample(int rounds, boolean logarithmic) {
    if (rounds <= MOST_POINTS) {
      return IntStream.range(0, rounds).toArray();
    }
    return IntStream.rangeClosed(0, MOST_POINTS)
        .mapToDouble(i -> (double) i / MOST_POINTS)
        .mapToInt(x -> (int) Math.round(logarithmic ? Math.pow(rounds, x) - 1 : x * (rounds - 1)))
        .distinct()
        .toArray();
  }

  private static Axis up(Measure measure, List<MeanCurve> curves) {
    DoubleSummaryStatistics all = range(curves, 0);
    if (all.getCount() == 0) {
      return Axis.linear(measure.name());
    }
    if (measure.isError()) {
      return all.getMax() > 30 * all.getMin()
          ? Axis.logarithmic(measure.name())
              .between(Math.max(all.getMin(), 1e-7 * all.getMax()), all.getMax())
          : Axis.linear(measure.name()).between(0, all.getMax());
    }
    // The first few episodes can be so bad that they would flatten all the rest.
    DoubleSummaryStatistics late = range(curves, 0.1);
    double room = late.getCount() == 0 || !measure.ofEpisode() ? 0 : late.getMax() - late.getMin();
    double low = room > 0 ? Math.max(all.getMin(), late.getMin() - room) : all.getMin();
    double high = room > 0 ? Math.min(all.getMax(), late.getMax() + room) : all.getMax();
    return Axis.linear(measure.name()).between(low, high);
  }

  /** Returns the range of the means, after a first share of each curve. */
  private static DoubleSummaryStatistics range(List<MeanCurve> curves, double skipped) {
    return curves.stream()
        .flatMapToDouble(
            curve ->
                IntStream.of(sample(curve.rounds(), false))
                    .filter(r -> r >= (int) (skipped * curve.rounds()))
                    .mapToDouble(curve::mean))
        .filter(Double::isFinite)
        .summaryStatistics();
  }
}
