package gridsweep.feature.experiment.ui;

import gridsweep.feature.experiment.Combination;
import gridsweep.feature.experiment.ExperimentPlan;
import gridsweep.feature.experiment.ExperimentResults;
import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.figure.FigurePanel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * An experiment's last means and its work, against one setting. A few worlds get a column each.
 *
 * @param across the name of the setting
 */
public record SummaryCharts(ExperimentPlan plan, String across) {
  private static final String STATES = "states";
  private static final String WORLD = "world";
  private static final int MOST_COLUMNS = 3;

  /** Past this ratio of the largest number to the smallest, an axis is logarithmic. */
  private static final int FAR_APART = 30;

  /** Takes the setting that the user named, or else the first that varies. */
  public static SummaryCharts of(ExperimentPlan plan, @Nullable String named) {
    List<String> choices = new ArrayList<>(plan.varying());
    choices.addAll(plan.values(WORLD).size() > 1 ? List.of(STATES, "method") : List.of("method"));
    String across = named == null ? choices.get(0) : PlainText.label(named);
    if (!choices.contains(across)) {
      throw new BadInputException(
          "--across takes something that varies: " + String.join(", ", choices));
    }
    return new SummaryCharts(plan, across);
  }

  public List<FigurePanel> panels(ExperimentResults results) {
    IntToDoubleFunction margin = i -> results.margin(i, results.curve(i).rounds() - 1);
    IntToDoubleFunction mean =
        i ->
            results.curve(i).rounds() == 0
                ? Double.NaN
                : results.curve(i).mean(results.curve(i).rounds() - 1);
    List<FigurePanel> panels =
        new ArrayList<>(row("backups", true, results::backups, i -> Double.NaN));
    panels.addAll(
        row(
            "last " + plan.measure().name(),
            plan.measure().isError(),
            mean,
            i -> Double.isNaN(mean.applyAsDouble(i)) ? Double.NaN : margin.applyAsDouble(i)));
    return panels;
  }

  private IntStream all() {
    return IntStream.range(0, plan.combinations().size());
  }

  /** Returns a combination's value on the axis; none if its method ignores the setting. */
  private Optional<String> label(int number) {
    Combination combination = plan.combinations().get(number);
    return across.equals(STATES)
        ? Optional.of(String.valueOf(combination.world().model().states()))
        : combination.label(across);
  }

  private List<FigurePanel> row(
      String name, boolean positive, IntToDoubleFunction height, IntToDoubleFunction margin) {
    DoubleSummaryStatistics range =
        all()
            .mapToDouble(height)
            .filter(y -> Double.isFinite(y) && (y > 0 || !positive))
            .summaryStatistics();
    List<String> worlds = plan.values(WORLD);
    boolean columns = !across.equals(STATES) && worlds.size() > 1 && worlds.size() <= MOST_COLUMNS;
    Axis up =
        positive && range.getMax() > FAR_APART * range.getMin()
            ? Axis.logarithmic(name)
                .between(Math.max(range.getMin(), 1e-8 * range.getMax()), range.getMax())
            : Axis.linear(name)
                .between(
                    positive ? 0 : columns ? range.getMin() : Double.NaN,
                    columns ? range.getMax() : Double.NaN);
    // Two worlds of one size must stay apart, as two series.
    boolean sizeNamesWorld = across.equals(STATES) && places().size() >= worlds.size();
    List<String> names =
        plan.names(columns || sizeNamesWorld ? Set.of(across, WORLD) : Set.of(across));
    boolean unnamed = across.equals("method") && plan.settings().size() <= (columns ? 2 : 1);
    List<FigurePanel> panels = new ArrayList<>();
    for (String world : columns ? worlds : List.of("")) {
      Map<String, List<Integer>> series = new LinkedHashMap<>();
      all()
          .filter(i -> !columns || plan.combinations().get(i).world().name().equals(world))
          .forEach(
              i ->
                  series
                      .computeIfAbsent(unnamed ? "" : names.get(i), unused -> new ArrayList<>())
                      .add(i));
      panels.add(chart(up, series, height, margin).panel(world));
    }
    return panels;
  }

  private Chart chart(
      Axis up,
      Map<String, List<Integer>> series,
      IntToDoubleFunction height,
      IntToDoubleFunction margin) {
    Map<String, Double> places = places();
    DoubleSummaryStatistics ends = places.values().stream().mapToDouble(x -> x).summaryStatistics();
    double rim = places.size() == 1 ? 1 : (ends.getMax() - ends.getMin()) / (2.0 * places.size());
    boolean ordered = places.keySet().stream().allMatch(NumberUtils::isCreatable);
    Chart chart =
        new Chart(Axis.linear(across).between(ends.getMin() - rim, ends.getMax() + rim), up);
    places.forEach((label, x) -> chart.tick(x, label));
    series.forEach(
        (name, members) -> {
          // A method that ignores the setting is the same all along the axis.
          Map<Double, Integer> points = new TreeMap<>();
          members.forEach(
              i ->
                  places.forEach(
                      (label, x) -> {
                        if (label(i).orElse(label).equals(label)) {
                          points.put(x, i);
                        }
                      }));
          double[] xs = points.keySet().stream().mapToDouble(x -> x).toArray();
          int[] at = points.values().stream().mapToInt(i -> i).toArray();
          chart.band(
              xs,
              IntStream.of(at)
                  .mapToDouble(i -> height.applyAsDouble(i) - margin.applyAsDouble(i))
                  .toArray(),
              IntStream.of(at)
                  .mapToDouble(i -> height.applyAsDouble(i) + margin.applyAsDouble(i))
                  .toArray());
          Series line = new Series(name, xs, IntStream.of(at).mapToDouble(height).toArray());
          chart.series(ordered ? line : line.scattered());
        });
    return chart;
  }

  /**
   * Numbers stand to scale unless two would crowd each other. Otherwise the values are evenly
   * spaced.
   */
  private Map<String, Double> places() {
    List<String> labels =
        new ArrayList<>(all().mapToObj(this::label).flatMap(Optional::stream).distinct().toList());
    labels.sort(Comparator.comparingDouble(label -> NumberUtils.toDouble(label, Double.NaN)));
    double[] xs =
        labels.stream().mapToDouble(label -> NumberUtils.toDouble(label, Double.NaN)).toArray();
    double least = (xs[xs.length - 1] - xs[0]) / Math.max(8, 2 * xs.length);
    boolean toScale =
        least > 0 && IntStream.range(1, xs.length).allMatch(i -> xs[i] - xs[i - 1] >= least);
    Map<String, Double> places = new LinkedHashMap<>();
    for (int i = 0; i < xs.length; i++) {
      places.put(labels.get(i), toScale ? xs[i] : i);
    }
    return places;
  }
}
