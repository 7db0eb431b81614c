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
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An experiment's mean curves, with their 95% bands. */
public final class ExperimentChart {
  /** More points than any chart is wide would only slow the drawing. */
  private static final int MOST_POINTS = 1_000;

  /** Many curves get fewer points each, which bounds the size of a figure. */
  private static final int POINTS_IN_ALL = 30_000;

  /** A terminal has room for about this many points, and bands would only blur them. */
  private static final int TERMINAL_POINTS = 70;

  private ExperimentChart() {}

  /** Returns the chart for a picture, with bands. */
  public static Chart forPicture(ExperimentResults results) {
    int points = POINTS_IN_ALL / results.plan().combinations().size();
    return of(results, 1, Math.min(MOST_POINTS, points), true);
  }

  /** Returns the chart of the first {@code share} of the rounds, on axes that fit all of them. */
  public static Chart forTerminal(ExperimentResults results, double share) {
    return of(results, share, TERMINAL_POINTS, false);
  }

  private static Chart of(ExperimentResults results, double share, int points, boolean bands) {
    ExperimentPlan plan = results.plan();
    List<String> names = plan.names();
    List<MeanCurve> curves = IntStream.range(0, names.size()).mapToObj(results::curve).toList();
    int rounds = Math.max(2, curves.stream().mapToInt(MeanCurve::rounds).max().orElse(0));
    int shortest = curves.stream().mapToInt(MeanCurve::rounds).filter(n -> n > 0).min().orElse(1);
    Axis up = up(plan.measure(), curves);
    boolean logarithmic = (up.isLogarithmic() && rounds >= 1_000) || rounds > 30 * shortest;
    Axis across = logarithmic ? Axis.logarithmic(plan.round()) : Axis.linear(plan.round());
    Chart chart = new Chart(across.between(1, rounds), bands ? coveringBands(up, results) : up);
    for (int i = 0; i < names.size(); i++) {
      int number = i;
      MeanCurve curve = curves.get(i);
      int[] ends =
          IntStream.of(sample(curve.rounds(), logarithmic, points))
              .filter(round -> round < share * rounds)
              .toArray();
      double[] xs = pooled(ends, round -> round + 1);
      if (bands) {
        chart.band(
            xs,
            pooled(ends, round -> curve.mean(round) - results.margin(number, round)),
            pooled(ends, round -> curve.mean(round) + results.margin(number, round)));
      }
      chart.series(new Series(names.get(i), xs, pooled(ends, curve::mean)));
    }
    return chart;
  }

  /** Returns, for each point, the mean over the rounds since the point before. */
  private static double[] pooled(int[] ends, IntToDoubleFunction number) {
    double[] means = new double[ends.length];
    for (int i = 0, round = 0; i < ends.length; i++) {
      double sum = 0;
      int count = 0;
      for (; round <= ends[i]; round++) {
        double value = number.applyAsDouble(round);
        sum += Double.isFinite(value) ? value : 0;
        count += Double.isFinite(value) ? 1 : 0;
      }
      means[i] = sum / count;
    }
    return means;
  }

  private static int[] sample(int rounds, boolean logarithmic, int points) {
    if (rounds <= points) {
      return IntStream.range(0, rounds).toArray();
    }
    return IntStream.rangeClosed(0, points)
        .mapToDouble(i -> (double) i / points)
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

  /** Widens an axis for the bands, but not for those of the first tenth of the rounds. */
  private static Axis coveringBands(Axis up, ExperimentResults results) {
    DoubleSummaryStatistics edges = DoubleStream.of(up.low(), up.high()).summaryStatistics();
    for (int i = 0; i < results.plan().combinations().size(); i++) {
      MeanCurve curve = results.curve(i);
      for (int round = curve.rounds() / 10; round < curve.rounds(); round++) {
        if (curve.margin(round) > 0) {
          edges.accept(curve.mean(round) - curve.margin(round));
          edges.accept(curve.mean(round) + curve.margin(round));
        }
      }
    }
    return up.between(
        results.plan().measure().isError() ? up.low() : edges.getMin(), edges.getMax());
  }

  /** Returns the range of the means, after a first share of each curve. */
  private static DoubleSummaryStatistics range(List<MeanCurve> curves, double skipped) {
    return curves.stream()
        .flatMapToDouble(
            curve ->
                IntStream.of(sample(curve.rounds(), false, MOST_POINTS))
                    .filter(r -> r >= (int) (skipped * curve.rounds()))
                    .mapToDouble(curve::mean))
        .filter(Double::isFinite)
        .summaryStatistics();
  }
}
