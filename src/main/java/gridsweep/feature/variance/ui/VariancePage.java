package gridsweep.feature.variance.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.command.Numbers;
import gridsweep.feature.variance.VarianceLab;
import gridsweep.feature.variance.VarianceLab.Measurement;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The variance lab: the estimates, their error beside σ/√N, and what an accuracy costs. */
public record VariancePage(VarianceLab variance, World world) implements LabPage {
  @Override
  public List<String> description() {
    return Heading.describe(variance.description(), world);
  }

  @Override
  public String position() {
    List<Measurement> points = variance.points();
    return Numbers.count(
        points.isEmpty() ? 0 : points.get(points.size() - 1).episodes(), "episode");
  }

  @Override
  public void draw(Canvas canvas) {
    String findings = variance.status();
    int below = Math.max(2, Canvas.wrap(findings, canvas.width() - 2).size());
    int height = canvas.height() - below;
    int left = canvas.width() * 11 / 20;
    estimates().draw(canvas.region(0, 0, left, height).box(title()));
    errors().draw(canvas.region(left, 0, canvas.width() - left, height).box("their error"));
    canvas.region(1, height, canvas.width() - 2, below).paragraph(0, findings, Role.STRONG);
  }

  private String title() {
    return variance.stateName() + ": " + VarianceLab.SEEDS + " seeds, and one's 95% interval";
  }

  @Override
  public List<FigurePanel> figure() {
    return List.of(estimates().panel(title()), errors().panel("their error"));
  }

  private double[] each(ToDoubleFunction<Measurement> number) {
    return variance.points().stream().mapToDouble(number).toArray();
  }

  private double[] episodes() {
    return each(point -> (double) point.episodes());
  }

  private static Axis episodeAxis() {
    return Axis.logarithmic("episodes")
        .between(VarianceLab.FEWEST_EPISODES, VarianceLab.MOST_EPISODES);
  }

  private Chart estimates() {
    Chart chart =
        new Chart(episodeAxis(), Axis.linear(""))
            .band(episodes(), each(Measurement::low), each(Measurement::high));
    for (int seed = VarianceLab.SEEDS - 1; seed >= 0; seed--) {
      int index = seed;
      chart.series(
          new Series("", episodes(), each(point -> point.estimates().get(index))),
          Role.series(seed));
    }
    return chart.reference(variance.trueValue(), "true " + Numbers.brief(variance.trueValue()));
  }

  private Chart errors() {
    Chart chart = new Chart(episodeAxis(), Axis.logarithmic(""));
    variance
        .complexity()
        .filter(cost -> cost.deviation() > 0)
        .ifPresent(
            cost -> {
              double[] ends = {VarianceLab.FEWEST_EPISODES, VarianceLab.MOST_EPISODES};
              double[] predicted =
                  DoubleStream.of(ends).map(count -> cost.deviation() / Math.sqrt(count)).toArray();
              chart.series(new Series("σ/√N", ends, predicted), Role.SECOND_SERIES);
              if (cost.episodes() >= VarianceLab.FEWEST_EPISODES
                  && cost.episodes() <= VarianceLab.MOST_EPISODES) {
                chart.marker(cost.episodes(), "±" + Numbers.exact(cost.accuracy()));
              }
            });
    return chart.series(
        new Series("measured", episodes(), each(point -> point.error(variance.trueValue()))),
        Role.FIRST_SERIES);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    List<String> header = new ArrayList<>(List.of("episodes", "exact", "low", "high", "error"));
    IntStream.rangeClosed(1, VarianceLab.SEEDS).forEach(run -> header.add("estimate_" + run));
    List<List<String>> table = new ArrayList<>(List.of(header));
    double exact = variance.trueValue();
    for (Measurement point : variance.points()) {
      List<String> row = new ArrayList<>(List.of(String.valueOf(point.episodes())));
      Stream.concat(
              Stream.of(exact, point.low(), point.high(), point.error(exact)),
              point.estimates().stream())
          .forEach(number -> row.add(format.number(number)));
      table.add(row);
    }
    return table;
  }

  @Override
  public Optional<PageChart> chart() {
    return Optional.of(new PageChart(figure(), table(new CellFormat(10, false))));
  }
}
