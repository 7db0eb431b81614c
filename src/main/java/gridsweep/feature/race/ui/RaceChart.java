package gridsweep.feature.race.ui;

import gridsweep.feature.race.Lane;
import gridsweep.feature.race.Race;
import gridsweep.feature.race.WorkUnit;
import gridsweep.lab.Accuracy;
import gridsweep.lab.Curve.Point;
import gridsweep.lab.Experiment;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import java.util.ArrayList;
import java.util.List;

/** Every lane's true error against its work. */
record RaceChart(Race race) implements Widget {
  /** An exact answer has no place on a logarithmic axis, so it is drawn at the finish line. */
  private static final double FLOOR = Accuracy.RIGHT;

  /** When one lane takes this many times another's work, a linear axis would hide the quick one. */
  private static final int FAR_APART = 30;

  @Override
  public void draw(Canvas canvas) {
    WorkUnit unit = race.unit();
    double last = (double) Math.max(race.given(), 2 * race.sweepCost());
    long first = race.standings().finishers().stream().mapToLong(Lane::spent).min().orElse(0);
    Axis across =
        first > 0 && last > (double) FAR_APART * first
            ? Axis.logarithmic(unit.label()).between(Math.min(first, race.sweepCost()) / 2.0, last)
            : Axis.linear(unit.label()).between(0, last);
    Chart chart = new Chart(across, Axis.logarithmic(""));
    for (Lane lane : race.lanes()) {
      List<Point> points = new ArrayList<>(lane.points());
      Experiment now = lane.experiment();
      if (now.isSmall()) {
        points.add(new Point(now.rounds(), now.work(), lane.accuracy().error(), false));
      }
      double[] work =
          points.stream()
              .mapToDouble(p -> Math.max(across.low(), (double) unit.of(p.work())))
              .toArray();
      double[] errors = points.stream().mapToDouble(p -> Math.max(FLOOR, p.error())).toArray();
      chart.series(new Series(lane.name(), work, errors));
    }
    chart.draw(canvas.box("true error against work"));
  }
}
