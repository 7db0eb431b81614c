package gridsweep.app.lab;

import gridsweep.command.Numbers;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.ErrorCurve;
import gridsweep.lab.experiment.ErrorCurve.Point;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.Run.Units;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The true error against the work done, with the point from which the policy was optimal. */
public record CurvePanel(Recording recording) implements Widget {
  public static final List<String> COLUMNS =
      List.of("rounds", "backups", "lookups", "queue_operations", "error", "policy_optimal");

  /** Returns a point as a row under the {@link #COLUMNS}. */
  public static List<String> row(Point point) {
    return List.of(
        String.valueOf(point.rounds()),
        String.valueOf(point.work().backups()),
        String.valueOf(point.work().lookups()),
        String.valueOf(point.work().queueOperations()),
        CellFormat.exact(point.error()),
        String.valueOf(point.optimal()));
  }

  @Override
  public void draw(Canvas canvas) {
    TrueValues truth = recording.experiment().truth();
    double error = recording.accuracy().error();
    Canvas inside =
        canvas.box("true error" + (Double.isNaN(error) ? "" : ": " + Numbers.brief(error)));
    List<Point> points = recording.points();
    if (truth.solution().isEmpty() || points.stream().allMatch(p -> Double.isNaN(p.error()))) {
      String waiting =
          truth.pending()
              ? "Finding the true values…"
              : "The largest distance from the true values is charted here as the run goes.";
      inside
          .region(inside.area().inset(1, 0))
          .paragraph(
              0,
              truth.failure().orElse(waiting),
              truth.failure().isPresent() ? Role.WARNING : Role.DIM);
      return;
    }
    chart().draw(inside);
  }

  Chart chart() {
    List<Point> points = recording.points();
    boolean sweeps = recording.experiment().run().units().equals(Units.SWEEPS);
    ToDoubleFunction<Point> work =
        point -> (double) (sweeps ? point.work().backups() : point.rounds());
    double[] xs = points.stream().mapToDouble(work).toArray();
    double[] errors = points.stream().mapToDouble(Point::error).toArray();
    double last =
        Math.max(
            xs.length == 0 ? 0 : xs[xs.length - 1],
            sweeps ? recording.experiment().model().nonTerminalStates() : 10);
    Chart chart =
        new Chart(
                across(recording.experiment().run().units(), last),
                Axis.logarithmic("").between(sweeps ? Accuracy.RIGHT : Double.NaN, Double.NaN))
            .series(new Series("", xs, errors));
    ErrorCurve.optimalSince(points)
        .filter(point -> recording.experiment().run().valuesActions())
        .ifPresent(point -> chart.marker(work.applyAsDouble(point), "policy optimal"));
    return chart;
  }

  /** On two logarithmic axes, the 1/√N of sampling is a straight line. */
  private static Axis across(Units units, double last) {
    if (units.equals(Units.EPISODES)) {
      return Axis.logarithmic("episodes").between(1, last);
    }
    return Axis.linear(units.equals(Units.SWEEPS) ? "backups" : units.round() + "s")
        .between(0, last);
  }
}
