package gridsweep.feature.race;

import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.ErrorCurve;
import gridsweep.lab.experiment.ErrorCurve.Point;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.Run.Units;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import gridsweep.solver.mc.Sampler;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One method in a race. Its progress depends on the budget alone, not on the speed setting. */
public final class Lane {
  private static final int STEPS_BETWEEN_CLOCK_READS = 64;
  private static final int DETAILED_SWEEPS = 4;
  private static final int POINTS_IN_A_SWEEP = 16;

  private final String name;
  private final Experiment experiment;
  private final WorkUnit unit;
  private final ErrorCurve curve = new ErrorCurve();
  private final RecentReturns returns = new RecentReturns();
  private long measureAtRound = 1;
  private long measuredAtStep;
  private double error = Double.NaN;
  private boolean done;

  Lane(String name, Experiment experiment, WorkUnit unit) {
    this.name = name;
    this.experiment = experiment;
    this.unit = unit;
  }

  public String name() {
    return name;
  }

  public Experiment experiment() {
    return experiment;
  }

  public long spent() {
    return unit.of(experiment.work());
  }

  public RecentReturns returns() {
    return returns;
  }

  public List<Point> points() {
    return curve.between(0, Long.MAX_VALUE);
  }

  /** Returns how right the lane is: now in a small world, else when it was last measured. */
  public Accuracy accuracy() {
    return curve.accuracy(experiment, 0, Long.MAX_VALUE);
  }

  /** Tells whether the lane has stopped, exact or not. */
  public boolean done() {
    return done;
  }

  /** Tells whether the lane stopped with every value that it has right. */
  public boolean exact() {
    return done && error <= experiment.truth().tolerance();
  }

  /** Counts the non-terminal states for which the lane has no value. */
  long statesLeftOut() {
    Model model = experiment.model();
    return IntStream.range(0, model.states())
        .filter(state -> !model.terminal(state) && !experiment.run().covers(state))
        .count();
  }

  boolean isBehind(long budget) {
    return !done && spent() < budget;
  }

  /** Takes steps until the budget is reached or the slice is over. The truth must be known. */
  void spend(long budget, TimeSlice slice) {
    Solver solver = experiment.solver();
    if (solver.steps() == 0) {
      measure();
    }
    for (int steps = 1; isBehind(budget); steps++) {
      boolean stuck = solver.advance(1, 1) == 0;
      if (!stuck && solver instanceof Sampler sampler && solver.stepsInRound() == 0) {
        returns.add(
            sampler.lastEpisode().orElseThrow().discountedReturn(experiment.model().gamma()));
      }
      if (stuck || solver.finished() || isDue(solver)) {
        measure();
        done = stuck || hasArrived();
      } else if (isWorthCharting(solver)) {
        curve.measure(solver.steps(), experiment);
      }
      if (steps % STEPS_BETWEEN_CLOCK_READS == 0 && slice.isOver()) {
        return;
      }
    }
  }

  // Early sweeps get several points: one straight line would misstate the error within them.
  private boolean isWorthCharting(Solver solver) {
    return solver.rounds() < DETAILED_SWEEPS
        && experiment.isSmall()
        && experiment.run().units().equals(Units.SWEEPS)
        && solver.steps() % Math.max(1, experiment.model().nonTerminalStates() / POINTS_IN_A_SWEEP)
            == 0;
  }

  // Short episodes in a large world would cost far less than measuring each of them.
  private boolean isDue(Solver solver) {
    return solver.rounds() >= measureAtRound
        && solver.stepsInRound() == 0
        && (experiment.isSmall()
            || solver.steps() - measuredAtStep >= experiment.model().nonTerminalStates() / 4);
  }

  private void measure() {
    measuredAtStep = experiment.solver().steps();
    measureAtRound = ErrorCurve.nextRound(experiment.rounds());
    curve.measure(measuredAtStep, experiment);
    returns.mark();
    error = curve.latestError(0, measuredAtStep);
  }

  private boolean hasArrived() {
    Run run = experiment.run();
    return run.hasArrived(() -> error <= experiment.truth().tolerance())
        || experiment.rounds() >= run.roundLimit();
  }

  long bytes() {
    return Experiment.bytes(Stream.of(experiment)) + curve.bytes() + returns.bytes();
  }
}
