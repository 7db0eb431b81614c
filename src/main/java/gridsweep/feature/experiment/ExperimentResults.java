package gridsweep.feature.experiment;

import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.table.Numerals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An experiment's averages so far, and the tables made of them. A cell is text, a number or null.
 */
public final class ExperimentResults {
  private final ExperimentPlan plan;
  private final List<RunAverage> averages;

  public ExperimentResults(ExperimentPlan plan) {
    this.plan = plan;
    averages = Stream.generate(RunAverage::new).limit(plan.combinations().size()).toList();
  }

  public void add(int combination, RunAverage batch) {
    averages.get(combination).add(batch);
  }

  public ExperimentPlan plan() {
    return plan;
  }

  public MeanCurve curve(int combination) {
    return averages.get(combination).curve();
  }

  /** Returns the mean number of backups in a run. */
  public double backups(int combination) {
    return averages.get(combination).backups();
  }

  /** Returns half the width of a 95% interval: 0 for a method without chance, NaN after one run. */
  public double margin(int combination, int round) {
    return plan.combinations().get(combination).random() ? curve(combination).margin(round) : 0;
  }

  /** Says how many runs are done, as in {@code 120 of 200 runs}. */
  public String progress() {
    long done = averages.stream().mapToLong(RunAverage::runs).sum();
    long all = plan.combinations().stream().mapToLong(plan::runsOf).sum();
    return (done < all ? Numbers.count(done) + " of " : "") + Numbers.count(all, "run");
  }

  public List<String> curveColumns() {
    return columns("round", "mean", "low", "high");
  }

  /** Returns a row for each round of each combination. */
  public Stream<List<@Nullable Object>> curveRows() {
    return IntStream.range(0, averages.size())
        .boxed()
        .flatMap(
            i ->
                IntStream.range(0, curve(i).rounds())
                    .mapToObj(round -> row(i, round, List.of(round + 1))));
  }

  public List<String> summaryColumns() {
    return columns("sweeps", "episodes", "iterations", "backups", "seconds", "mean", "low", "high");
  }

  /**
   * Returns a row for each combination: the work of one run, and the measure after its last round.
   */
  public Stream<List<@Nullable Object>> summaryRows() {
    return IntStream.range(0, averages.size())
        .mapToObj(i -> row(i, curve(i).rounds() - 1, work(i)));
  }

  private List<@Nullable Object> work(int combination) {
    RunAverage average = averages.get(combination);
    boolean plays = plan.combinations().get(combination).playsEpisodes();
    return Arrays.asList(
        plays ? null : count(average.rounds()),
        plays ? count(average.rounds()) : null,
        plays ? null : count(average.improvements()),
        count(average.backups()),
        average.seconds());
  }

  private static Object count(double mean) {
    return mean == Math.rint(mean) ? (Object) (long) mean : (Object) mean;
  }

  private List<String> columns(String... last) {
    return Stream.of(List.of("world", "method"), plan.varying(), List.of(last))
        .flatMap(List::stream)
        .toList();
  }

  private List<@Nullable Object> row(
      int number, int round, List<? extends @Nullable Object> middle) {
    Combination combination = plan.combinations().get(number);
    List<@Nullable Object> row =
        new ArrayList<>(
            List.of(combination.world().name(), combination.settings().method().name()));
    plan.varying().forEach(setting -> row.add(cell(combination.labels().get(setting))));
    row.addAll(middle);
    double mean = round < 0 ? Double.NaN : curve(number).mean(round);
    double margin = round < 0 ? Double.NaN : margin(number, round);
    row.addAll(List.of(mean, mean - margin, mean + margin));
    return row;
  }

  /** A setting is a number where it was typed as one, so that a spreadsheet can plot it. */
  private static @Nullable Object cell(@Nullable String typed) {
    try {
      return typed == null ? null : count(Numerals.typed(typed));
    } catch (BadInputException notANumber) {
      return typed;
    }
  }

  /** Returns a header and a short row for each combination, to stand under the chart. */
  public List<List<String>> overview() {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("", "rounds", "mean of last fifth", "last", "±95%"));
    List<String> names = plan.names();
    for (int i = 0; i < averages.size(); i++) {
      MeanCurve curve = curve(i);
      int rounds = curve.rounds();
      double late =
          IntStream.range(rounds * 4 / 5, rounds)
              .mapToDouble(curve::mean)
              .filter(x -> !Double.isNaN(x))
              .average()
              .orElse(Double.NaN);
      table.add(
          List.of(
              names.get(i),
              Numbers.count(rounds),
              brief(late),
              brief(rounds == 0 ? Double.NaN : curve.mean(rounds - 1)),
              brief(rounds == 0 ? Double.NaN : margin(i, rounds - 1))));
    }
    return table;
  }

  private static String brief(double number) {
    return Double.isNaN(number) ? "-" : Numbers.brief(number);
  }

  /** Returns the plan's notes, and those on cut episodes and on planners that were stopped. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(plan.notes());
    List<String> names = plan.names();
    for (int i = 0; i < averages.size(); i++) {
      RunAverage average = averages.get(i);
      if (average.cutEpisodes() > 0) {
        notes.add(
            names.get(i)
                + ": "
                + Numbers.count(average.cutEpisodes(), "episode")
                + " reached the step limit. --max-steps sets it.");
      }
      if (average.unconverged() > 0) {
        notes.add(
            names.get(i)
                + " had not converged after round "
                + Numbers.count(average.curve().rounds())
                + ".");
      }
    }
    return notes;
  }

  long bytes() {
    return averages.stream().mapToLong(average -> average.curve().bytes()).sum()
        + plan.combinations().stream()
            .map(each -> each.world().model())
            .distinct()
            .mapToLong(model -> 32L * model.pairs())
            .sum();
  }
}
