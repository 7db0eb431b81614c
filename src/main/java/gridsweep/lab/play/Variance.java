package gridsweep.lab.play;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.Activity;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.experiment.Experiment;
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
public final class Variance implements Activity {
  public static final int SEEDS = 4;
  public static final long FIRST = 100;
  public static final long LAST = 100_000;
  private static final double POINTS_A_DECADE = 20;
  private static final double USUAL_ACCURACY = 0.01;
  private static final long FRAME_MILLIS = 20;

  /** Each seed's estimate after some episodes, and the first seed's 95% interval. */
  public record Point(long episodes, List<Double> estimates, double low, double high) {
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
  private final long mostMoves;
  private final List<Prediction> samplers;
  private final List<Point> points = new ArrayList<>();
  private final Pacer pacer = new Pacer();
  private final BackgroundTask<Reckoning> reckoning;
  private boolean told;

  private Variance(Lab lab, Solution truth, int state, double accuracy) {
    this.lab = lab;
    this.truth = truth;
    this.state = state;
    mostMoves = Effort.mostMoves(truth.model());
    RunSettings settings = lab.experiment().settings();
    Policy policy = lab.experiment().policy();
    Model model = truth.model().withStart(state);
    samplers =
        LongStream.range(0, SEEDS)
            .mapToObj(i -> EpisodeSettings.sampling(settings).withSeed(settings.seed() + i))
            .map(
                sampling ->
                    Prediction.start(model, policy, EpisodeSettings.estimator(settings), sampling))
            .toList();
    reckoning =
        new BackgroundTask<>(
            lab.context(), "the reckoning", () -> Reckoning.of(truth, policy, state, accuracy));
  }

  static Command command(Lab lab) {
    return lab.recorded(
            Command.of(
                "variance [STATE] [ERROR]",
                "How an estimate's error falls with episodes",
                arguments -> begin(lab, arguments)))
        .completing(() -> List.of("start"));
  }

  private static String begin(Lab lab, Arguments arguments) {
    Model model = lab.world().model();
    boolean named = arguments.hasNext() && !arguments.flag("start");
    int state = named ? lab.world().state(arguments.word()) : StartStates.likeliest(model);
    double accuracy = arguments.hasNext() ? arguments.number(1e-6, 1e6) : USUAL_ACCURACY;
    if (state < 0 || model.terminal(state)) {
      throw new CommandException("The episode has ended there, so there is nothing to estimate.");
    }
    Solution truth = Experiment.solved(lab.trueValues().of(model, lab.experiment().policy()));
    if (Double.isInfinite(truth.value(state))) {
      throw new CommandException("This policy can lose for ever from there, so no mean settles.");
    }
    lab.begin(new Variance(lab, truth, state, accuracy));
    return "Playing episodes from " + model.stateName(state) + " with " + SEEDS + " seeds…";
  }

  public String stateName() {
    return truth.model().stateName(state);
  }

  public double trueValue() {
    return truth.value(state);
  }

  public List<Point> points() {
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

  /** Returns what the model says, once that is known. */
  public Optional<Reckoning> reckoning() {
    return reckoning.result();
  }

  /** Returns the cost of the accuracy by sampling, and by sweeping, as two sentences. */
  public List<String> findings() {
    return reckoning().map(this::findings).orElse(List.of());
  }

  private List<String> findings(Reckoning known) {
    long episodes = samplers.stream().mapToLong(Prediction::rounds).sum();
    String moves =
        episodes == 0
            ? ""
            : " ("
                + rounded(known.episodes() * (double) moves() / (double) episodes, 2)
                + " moves)";
    return List.of(
        "One return has σ "
            + Numbers.brief(known.deviation())
            + ", so ±"
            + Numbers.exact(known.accuracy())
            + " takes "
            + rounded(known.episodes(), 3)
            + (known.episodes() == 1 ? " episode" : " episodes")
            + moves
            + ".",
        "With the model, sweeps get every cell that close in "
            + (known.reached() ? "" : "over ")
            + Numbers.count(known.lookups(), "lookup")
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
    return Math.round(FIRST * Math.pow(10, points.size() / POINTS_A_DECADE));
  }

  private boolean sampling() {
    return nextPoint() <= LAST && moves() < mostMoves;
  }

  @Override
  public long millisUntilDue() {
    return told ? IDLE : pacer.millisUntilDue();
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
    told = !reckoning.pending();
    if (!told) {
      return "";
    }
    // On screen the findings stand under the charts.
    return paced ? verdict() : report();
  }

  /** Plays on towards the next point, and tells whether it was reached. */
  private boolean sample(TimeSlice slice) {
    long episodes = nextPoint();
    for (Prediction sampler : samplers) {
      if (!slice.advanceTo(sampler, episodes, sampler.steps() + mostMoves - moves())) {
        return false;
      }
    }
    Prediction first = samplers.get(0);
    points.add(
        new Point(
            episodes,
            samplers.stream().map(each -> each.value(state)).toList(),
            first.low(state),
            first.high(state)));
    return true;
  }

  private String verdict() {
    String cuts = String.join(" ", samplers.get(0).notes());
    if (nextPoint() <= LAST) {
      return ("Stopped early, because the episodes are so long. " + cuts).strip();
    }
    String error = Numbers.brief(points.get(points.size() - 1).error(trueValue()));
    return ("After "
            + Numbers.count(LAST, "episode")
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
    double deviation = reckoning().map(Reckoning::deviation).orElse(Double.NaN);
    for (int i = 0; i < points.size(); i += (int) POINTS_A_DECADE) {
      Point point = points.get(i);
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
        + verdict()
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
    reckoning.cancel();
  }

  @Override
  public long bytes() {
    return samplers.stream().mapToLong(each -> each.bytes() + each.sharedBytes()).sum();
  }
}
