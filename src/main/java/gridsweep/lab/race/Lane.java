package gridsweep.lab.race;

import gridsweep.lab.Accuracy;
import gridsweep.lab.Curve;
import gridsweep.lab.Curve.Point;
import gridsweep.lab.Experiment;
import gridsweep.lab.Slice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.Run.Units;
import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import java.util.List;
import java.util.stream.IntStream;

/** One method in a race. Where it stands depends on the budget alone, never on the pace. */
public final class Lane {
  private static final int STEPS_BETWEEN_LOOKS = 64;
  private static final int DETAILED_SWEEPS = 4;
  private static final int POINTS_IN_A_SWEEP = 16;

  private final String name;
  private final Experiment experiment;
  private final Currency currency;
  private final Curve curve = new Curve();
  private long measureAtRound = 1;
  private long measuredAtStep;
  private double error = Double.NaN;
  private boolean done;

  Lane(String name, Experiment experiment, Currency currency) {
    this.name = name;
    this.experiment = experiment;
    this.currency = currency;
  }

  public String name() {
    return name;
  }

  public Experiment experiment() {
    return experiment;
  }

  public long spent() {
    return currency.of(experiment.work());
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

  /** Tells whether the lane stopped with every value that it claims within 1e-6 of the truth. */
  public boolean exact() {
    return done && error <= Accuracy.RIGHT;
  }

  /** Counts the non-terminal states about which the lane claims nothing. */
  long unclaimed() {
    Model model = experiment.model();
    return IntStream.range(0, model.states())
        .filter(state -> !model.terminal(state) && !experiment.run().covers(state))
        .count();
  }

  boolean owes(long budget) {
    return !done && spent() < budget;
  }

  /** Takes steps until the budget is reached or the slice is over. The truth must be known. */
  void spend(long budget, Slice slice) {
    Solver solver = experiment.solver();
    if (solver.steps() == 0) {
      measure();
    }
    for (int steps = 1; owes(budget); steps++) {
      boolean stuck = solver.advance(1, 1) == 0;
      if (stuck || solver.finished() || isDue(solver)) {
        measure();
        done = stuck || hasArrived();
      } else if (isWorthCharting(solver)) {
        curve.measure(solver.steps(), experiment);
      }
      if (steps % STEPS_BETWEEN_LOOKS == 0 && slice.isOver()) {
        return;
      }
    }
  }

  // A line from the start to the end of a first sweep would invent all that lies between.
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
    measureAtRound = Curve.nextRound(experiment.rounds());
    curve.measure(measuredAtStep, experiment);
    error = curve.latestError(0, measuredAtStep);
  }

  private boolean hasArrived() {
    Run run = experiment.run();
    // A sample can be right by luck, and only where it has been.
    boolean samples = run.units().equals(Units.EPISODES);
    return (error <= Accuracy.RIGHT && !samples)
        || run.solver().finished()
        || run.settled()
        || experiment.rounds() >= run.patience();
  }
}
