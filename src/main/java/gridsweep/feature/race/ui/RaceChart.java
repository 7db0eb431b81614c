package gridsweep.feature.race.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.CurvePanel;
import gridsweep.feature.race.Lane;
import gridsweep.feature.race.Race;
import gridsweep.feature.race.WorkUnit;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.ErrorCurve;
import gridsweep.lab.experiment.ErrorCurve.Point;
import gridsweep.lab.experiment.Experiment;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.figure.FigurePanel;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Every lane's true error, or its return, against its work. */
record RaceChart(Race race) implements Widget {
  /** An exact answer has no place on a logarithmic axis, so it is drawn at the finish line. */
  private static final double FLOOR = Accuracy.RIGHT;

  /** When one lane takes this many times another's work, a linear axis would hide the quick one. */
  private static final int FAR_APART = 30;

  @Override
  public void draw(Canvas canvas) {
    chart().draw(canvas.box(title()));
  }

  FigurePanel panel() {
    return chart().panel(title());
  }

  private String title() {
    return race.chartsReturns()
        ? "mean return of the last 100 episodes"
        : "true error against work";
  }

  private Chart chart() {
    WorkUnit unit = race.unit();
    double last = (double) Math.max(race.given(), 2 * race.sweepCost());
    long first = race.standings().finishers().stream().mapToLong(Lane::spent).min().orElse(0);
    Axis across =
        first > 0 && last > (double) FAR_APART * first
            ? Axis.logarithmic(unit.label()).between(Math.min(first, race.sweepCost()) / 2.0, last)
            : Axis.linear(unit.label()).between(0, last);
    boolean returns = race.chartsReturns();
    Chart chart = new Chart(across, returns ? returnAxis() : Axis.logarithmic(""));
    for (Lane lane : race.lanes()) {
      List<Point> points = points(lane);
      double[] work =
          points.stream()
              .mapToDouble(p -> Math.max(across.low(), (double) unit.of(p.work())))
              .toArray();
      double[] heights =
          points.stream()
              .mapToDouble(
                  p -> returns ? lane.returns().after(p.rounds()) : Math.max(FLOOR, p.error()))
              .toArray();
      chart.series(new Series(lane.name(), work, heights));
    }
    return chart;
  }

  /** The first episodes can be so bad that they would flatten the rest, so they may fall below. */
  private Axis returnAxis() {
    DoubleSummaryStatistics late =
        race.lanes().stream()
            .flatMapToDouble(
                lane ->
                    lane.points().stream()
                        .filter(p -> 3 * p.rounds() >= lane.experiment().rounds())
                        .mapToDouble(p -> lane.returns().after(p.rounds())))
            .filter(Double::isFinite)
            .summaryStatistics();
    return Axis.linear("").between(late.getMin() - (late.getMax() - late.getMin()) / 4, Double.NaN);
  }

  /** Returns the measured points and, in a small world, where the lane is now. */
  private static List<Point> points(Lane lane) {
    List<Point> points = new ArrayList<>(lane.points());
    Experiment now = lane.experiment();
    boolean measured = !points.isEmpty() && points.get(points.size() - 1).work().equals(now.work());
    if (now.isSmall() && !measured) {
      ErrorCurve present = new ErrorCurve();
      present.measure(0, now);
      points.addAll(present.between(0, 0));
    }
    return points;
  }

  List<List<String>> table() {
    List<List<String>> table = new ArrayList<>(List.of(row("lane", CurvePanel.COLUMNS, "return")));
    for (Lane lane : race.lanes()) {
      points(lane)
          .forEach(
              point ->
                  table.add(
                      row(
                          lane.name(),
                          CurvePanel.row(point),
                          CellFormat.exact(lane.returns().after(point.rounds())))));
    }
    return table;
  }

  private static List<String> row(String first, List<String> middle, String last) {
    return Stream.of(List.of(first), middle, List.of(last)).flatMap(List::stream).toList();
  }
}
