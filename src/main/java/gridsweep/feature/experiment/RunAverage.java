package gridsweep.feature.experiment;

import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.run.Run;
import gridsweep.solver.Solver;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;
import gridsweep.solver.mc.Sampler;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Some runs of one combination, averaged. Its size does not grow with their number. */
public final class RunAverage {
  private static final long STEPS_BETWEEN_CHECKS = 1 << 16;

  private final MeanCurve curve = new MeanCurve();
  private int runs;
  private long rounds;
  private long improvements;
  private long backups;
  private long cutEpisodes;
  private long nanos;
  private int unconverged;

  /** Makes the runs that are numbered from {@code first} to below {@code end}. */
  static RunAverage of(
      ExperimentPlan plan, Combination combination, Supplier<Solution> truth, int first, int end) {
    RunAverage average = new RunAverage();
    for (int number = first; number < end; number++) {
      average.run(plan, combination, truth, number);
    }
    return average;
  }

  private void run(
      ExperimentPlan plan, Combination combination, Supplier<Solution> truth, int number) {
    long began = System.nanoTime();
    Run run = combination.start(number);
    nanos += System.nanoTime() - began;
    Solver solver = run.solver();
    DoubleSupplier measure = plan.measure().on(run, combination.world(), truth);
    boolean plans = !combination.playsEpisodes();
    int most = plans ? (int) Math.min(plan.sweeps(), run.roundLimit()) : plan.episodes();
    // Reading the clock would cost as much as a short episode.
    boolean timesRounds = !plan.measure().ofEpisode();
    double[] numbers = new double[plans ? 64 : most];
    int length = 0;
    boolean done = solver.finished();
    began = System.nanoTime();
    while (length < most && !done) {
      began = timesRounds ? System.nanoTime() : began;
      finishRound(solver);
      nanos += timesRounds ? System.nanoTime() - began : 0;
      numbers = length < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * length);
      done = plans ? run.hasArrived(() -> Accuracy.right(run, truth.get())) : solver.finished();
      boolean wanted = !plan.lastRoundOnly() || done || length + 1 == most;
      numbers[length++] = wanted ? measure.getAsDouble() : Double.NaN;
    }
    nanos += timesRounds ? 0 : System.nanoTime() - began;
    if (solver instanceof Sampler sampler) {
      sampler.throwIfFailed(most);
      cutEpisodes += sampler.cutEpisodes();
    }
    curve.add(numbers, length);
    runs++;
    rounds += length;
    backups += solver.work().backups();
    improvements += solver instanceof Sweeper sweeper ? sweeper.improvements() : 0;
    unconverged += plans && !done ? 1 : 0;
  }

  private static void finishRound(Solver solver) {
    long round = solver.rounds();
    while (solver.rounds() == round && solver.advance(STEPS_BETWEEN_CHECKS, 1) > 0) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
    }
  }

  void add(RunAverage other) {
    curve.add(other.curve);
    runs += other.runs;
    rounds += other.rounds;
    improvements += other.improvements;
    backups += other.backups;
    cutEpisodes += other.cutEpisodes;
    nanos += other.nanos;
    unconverged += other.unconverged;
  }

  public MeanCurve curve() {
    return curve;
  }

  public int runs() {
    return runs;
  }

  /** Returns the mean number of sweeps or episodes of a run. */
  double rounds() {
    return (double) rounds / runs;
  }

  double improvements() {
    return (double) improvements / runs;
  }

  double backups() {
    return (double) backups / runs;
  }

  /** Returns the mean time of a run, without that of measuring it. */
  double seconds() {
    return nanos / 1e9 / runs;
  }

  long cutEpisodes() {
    return cutEpisodes;
  }

  int unconverged() {
    return unconverged;
  }
}
