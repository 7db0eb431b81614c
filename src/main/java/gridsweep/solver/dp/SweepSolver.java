package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.exact.BestActions;
import gridsweep.solver.exact.ExactSolver;
import gridsweep.solver.exact.GreedyActions;
import gridsweep.solver.exact.Notes;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.SolverResult;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.Residual;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** Runs a textbook method in whole sweeps, for {@link DynamicProgramming}. */
final class SweepSolver implements IterativeMethod {
  private final WorkMeter meter;
  private Sweeper sweeper;
  private long earlierSweeps;
  private int earlierImprovements;
  private long budget = 1 << 10;

  private SweepSolver(Sweeper sweeper, WorkMeter meter) {
    this.sweeper = sweeper;
    this.meter = meter;
  }

  /** Returns the table after the options' number of sweeps or, with none, proved values. */
  static Solution solve(
      Problem problem, Function<Model, Sweeper> start, Order order, Options options) {
    Model model = problem.model();
    WorkMeter meter = options.meter(model);
    if (options.sweeps().isPresent()) {
      SweepSolver solver = new SweepSolver(start.apply(model), meter);
      return new Solution(model, solver.table(problem, options), order, solver.improvements());
    }
    List<SweepSolver> started = new ArrayList<>();
    SolverResult result =
        new ExactSolver(problem, options.accuracy(), meter)
            .by(
                reduced -> {
                  started.add(new SweepSolver(start.apply(reduced), meter));
                  return started.get(started.size() - 1);
                });
    return AutoMethod.NAMES.contains(result.method()) || started.isEmpty()
        ? new Solution(model, result, AutoMethod.NAMES.contains(result.method()) ? null : order)
        : new Solution(model, result, order, started.get(0).improvements());
  }

  private OptionalInt improvements() {
    return sweeper instanceof GeneralizedPolicyIteration
        ? OptionalInt.of(earlierImprovements + sweeper.improvements())
        : OptionalInt.empty();
  }

  @Override
  public StopReason advance(double target) {
    Plan plan = sweeper.plan();
    Policy policy = sweeper.policy();
    // Policy iteration gets no closer than its θ allows.
    if (sweeper instanceof PolicyIteration
        && sweeper.finished()
        && policy != null
        && target < plan.theta()) {
      earlierSweeps = sweeps();
      earlierImprovements += sweeper.improvements();
      sweeper = Sweeper.start(sweeper.model(), plan.withPolicy(policy).withTheta(target), values());
    }
    for (long i = 0; i < budget; i++) {
      sweeper.advanceRound(meter);
      if (sweeper.finished() || within(target)) {
        return StopReason.SETTLED;
      }
      if (sweeps() >= (sweeper.work().lookups() > 2_000_000_000 ? 200_000 : 2_000_000)) {
        return StopReason.GAVE_UP;
      }
    }
    budget *= 2;
    return StopReason.PAUSED;
  }

  @Override
  public double[] values() {
    return sweeper.values();
  }

  @Override
  public long sweeps() {
    return earlierSweeps + sweeper.rounds();
  }

  @Override
  public String name() {
    return sweeper instanceof QIteration ? "q-iteration" : sweeper.plan().algorithm().label();
  }

  /** Tells whether the last sweep suggests a residual of at most the target. */
  private boolean within(double target) {
    if (sweeper instanceof QIteration) {
      return !(sweeper.largestChangeInLastSweep() > target);
    }
    boolean small = sweeper.model().gamma() * sweeper.largestChangeInLastSweep() <= target;
    if (sweeper instanceof GeneralizedPolicyIteration turns) {
      return turns instanceof ModifiedPolicyIteration
          && small
          && turns.lastPhase() == Phase.IMPROVE;
    }
    return sweeper.plan().order() == Order.PRIORITIZED
        ? sweeper.bellmanError(sweeper.nextState()) <= target
        : small;
  }

  /** Returns the table after a fixed number of sweeps, and what is known of its error. */
  private SolverResult table(Problem problem, Options options) {
    long sweeps = options.sweeps().orElseThrow();
    while (sweeps() < sweeps && !sweeper.finished()) {
      sweeper.advanceRound(meter);
    }
    double[] values = values();
    double gamma = problem.model().gamma();
    double tolerance = options.accuracy().of(values);
    Residual residual = Residual.of(problem.control(), values, problem.terms());
    double bound =
        Double.isNaN(residual.largest()) ? Double.POSITIVE_INFINITY : residual.bound(gamma);
    BestActions actions = new GreedyActions(problem, values, bound <= tolerance ? bound : 0, null);
    List<String> notes = new ArrayList<>();
    // The residual proves nothing at γ = 1, and says nothing about the actions of flat values.
    if (gamma == 1 ? residual.largest() <= tolerance : bound <= tolerance && !options.absolute()) {
      try {
        SolverResult truth =
            options.withPrecision(options.tolerance() / 8).solver(problem).byAuto();
        bound = Math.min(bound, truth.distanceFrom(values) + truth.errorBound());
        if (bound <= tolerance) {
          actions = truth.actions();
        } else if (residual.nearRounding() && truth.converged()) {
          notes.add(Notes.settledElsewhere());
        }
      } catch (NoAnswerException e) {
        notes.add("No true values exist: " + e.getMessage() + ".");
      }
    }
    return new SolverResult(
        values, actions, bound, bound <= tolerance, name(), sweeps, meter.work(), notes);
  }
}
