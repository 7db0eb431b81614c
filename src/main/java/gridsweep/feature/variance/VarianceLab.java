package gridsweep.feature.variance;

import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.lab.Activity;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.MoveBudget;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Prediction;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One state's estimate against the episodes played from it, for several seeds. */
public final class VarianceLab implements Activity {
  public static final int SEEDS = 4;
  public static final long FEWEST_EPISODES = 100;
  public static final long MOST_EPISODES = 100_000;
  private static final double POINTS_A_DECADE = 20;
  private static final long FRAME_MILLIS = 20;

  /** Each seed's estimate after some episodes, and the first seed's 95% interval. */
  public record Measurement(long episodes, List<Double> estimates, double low, double high) {
    /** Returns the root of the seeds' mean squared error. */
    public double error(double truth) {
      return Math.sqrt(
          estimates.stream()
              .mapToDouble(each -> Math.pow(each - truth, 2))
              .average()
              .orElseThrow());
    }
  }

  private final Lab lab;
  private final Solution truth;
  private final int state;
  private final long moveBudget;
  private final List<Prediction> samplers;
  private final List<Measurement> points = new ArrayList<>();
  private final Pacer pacer = new Pacer();
  private final BackgroundTask<SampleComplexity> complexity;
  private boolean finished;

  VarianceLab(Lab lab, Solution truth, int state, double accuracy) {
    this.lab = lab;
    this.truth = truth;
    this.state = state;
    moveBudget = MoveBudget.of(truth.model());
    RunSettings settings = lab.experiment().settings();
    Policy policy = lab.experiment().policy();
    Model model = truth.model().withStart(state);
    samplers =
        LongStream.range(0, SEEDS)
            .mapToObj(i -> EpisodeSettings.sampling(settings, model).withSeed(settings.seed() + i))
            .map(
                sampling ->
                    Prediction.start(model, policy, EpisodeSettings.estimator(settings), sampling))
            .toList();
    complexity =
        new BackgroundTask<>(
            lab.context(),
            "finding what the accuracy costs",
            () -> SampleComplexity.of(truth, policy, state, accuracy));
  }

  public String stateName() {
    return truth.model().stateName(state);
  }

  public double trueValue() {
    return truth.value(state);
  }

  public List<Measurement> points() {
    return Collections.unmodifiableList(points);
  }

  /** Returns the estimator, the policy and any time limit. */
  public List<String> description() {
    Prediction first = samplers.get(0);
    List<String> parts =
        new ArrayList<>(
            List.of(
                first.estimator().label() + " " + lab.experiment().settings().policy().label()));
    first.settings().maxSteps().ifPresent(limit -> parts.add("limit " + Numbers.count(limit)));
    return parts;
  }

  /** Returns what the accuracy costs, once that has been computed. */
  public Optional<SampleComplexity> complexity() {
    return complexity.result();
  }

  /** Returns the cost of the accuracy by sampling, and by sweeping, as two sentences. */
  public List<String> findings() {
    return complexity().map(this::findings).orElse(List.of());
  }

  /** Returns the findings, or until there are any, how long they have taken. */
  public String status() {
    return complexity.pending() ? complexity.progress() : String.join("\n", findings());
  }

  private List<String> findings(SampleComplexity cost) {
    long episodes = samplers.stream().mapToLong(Prediction::rounds).sum();
    String moves =
        episodes == 0
            ? ""
            : " (" + rounded(cost.episodes() * (double) moves() / (double) episodes, 2) + " moves)";
    return List.of(
        "One return has σ "
            + Numbers.brief(cost.deviation())
            + ", so ±"
            + Numbers.exact(cost.accuracy())
            + " takes "
            + rounded(cost.episodes(), 3)
            + (cost.episodes() == 1 ? " episode" : " episodes")
            + moves
            + ".",
        "With the model, sweeps get every cell that close in "
            + (cost.reached() ? "" : "over ")
            + Numbers.count(cost.lookups(), "lookup")
            + ".");
  }

  private static String rounded(double count, int digits) {
    return count < 1e15
        ? Numbers.count(new BigDecimal(count).round(new MathContext(digits)).longValue())
        : Numbers.brief(count);
  }

  private long moves() {
    return samplers.stream().mapToLong(Prediction::steps).sum();
  }

  private long nextPoint() {
    return Math.round(FEWEST_EPISODES * Math.pow(10, points.size() / POINTS_A_DECADE));
  }

  private boolean sampling() {
    return nextPoint() <= MOST_EPISODES && moves() < affordableMoves();
  }

  /** A chart that the budget could not finish anyway gets a tenth of it. */
  private long affordableMoves() {
    double episodes = samplers.stream().mapToLong(Prediction::rounds).sum();
    boolean tooLong = !points.isEmpty() && moves() / episodes * SEEDS * MOST_EPISODES > moveBudget;
    return tooLong ? moveBudget / 10 : moveBudget;
  }

  @Override
  public long millisUntilDue() {
    return finished ? IDLE : pacer.millisUntilDue();
  }

  @Override
  public String work(boolean paced) {
    if (pacer.mustWait(paced)) {
      return "";
    }
    if (sampling()) {
      pacer.delay(sample(new TimeSlice()) && paced ? FRAME_MILLIS : 0);
      return "";
    }
    pacer.delay(FRAME_MILLIS);
    finished = !complexity.pending();
    if (!finished) {
      return "";
    }
    // On screen the findings stand under the charts.
    return paced ? conclusion() : report();
  }

  /** Plays on towards the next point, and tells whether it was reached. */
  private boolean sample(TimeSlice slice) {
    long episodes = nextPoint();
    for (Prediction sampler : samplers) {
      if (!slice.advanceTo(sampler, episodes, sampler.steps() + moveBudget - moves())) {
        return false;
      }
    }
    Prediction first = samplers.get(0);
    points.add(
        new Measurement(
            episodes,
            samplers.stream().map(each -> each.value(state)).toList(),
            first.low(state),
            first.high(state)));
    return true;
  }

  private String conclusion() {
    String cuts = String.join(" ", samplers.get(0).notes());
    if (nextPoint() <= MOST_EPISODES) {
      return ("Stopped early, because the episodes are so long. " + cuts).strip();
    }
    String error = Numbers.brief(points.get(points.size() - 1).error(trueValue()));
    return ("After "
            + Numbers.count(MOST_EPISODES, "episode")
            + " the seeds are typically "
            + error
            + " off. "
            + cuts)
        .strip();
  }

  private String report() {
    List<List<String>> table = new ArrayList<>();
    table.add(
        Stream.of(
                Stream.of("episodes"),
                samplers.stream().map(each -> "seed " + each.settings().seed()),
                Stream.of("error", "σ/√N"))
            .flatMap(part -> part)
            .toList());
    double deviation = complexity().map(SampleComplexity::deviation).orElse(Double.NaN);
    for (int i = 0; i < points.size(); i += (int) POINTS_A_DECADE) {
      Measurement point = points.get(i);
      List<String> row = new ArrayList<>(List.of(Numbers.count(point.episodes())));
      point.estimates().forEach(estimate -> row.add(Numbers.fixed(estimate, 4)));
      row.add(Numbers.fixed(point.error(trueValue()), 4));
      row.add(Numbers.fixed(deviation / Math.sqrt((double) point.episodes()), 4));
      table.add(row);
    }
    return String.join(", ", description())
        + ": "
        + stateName()
        + " is worth "
        + Numbers.brief(trueValue())
        + ".\n"
        + BoardTable.aligned(table)
        + "\n"
        + conclusion()
        + "\n"
        + String.join("\n", findings());
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("values", "The estimates as a table", arguments -> report()).key("t", "table"));
  }

  @Override
  public void close() {
    complexity.cancel();
  }

  @Override
  public long bytes() {
    return samplers.stream().mapToLong(each -> each.bytes() + each.sharedBytes()).sum();
  }
}
