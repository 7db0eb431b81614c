package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.function.BiFunction;

/** Runs a {@link Stepper} in whole sweeps, as an {@link Approximator}. */
abstract sealed class Textbook implements Approximator {
  private final Effort effort;
  private long budget;

  /** The first stage has a budget of so many sweeps. */
  private Textbook(Effort effort, long budget) {
    this.budget = budget;
    this.effort = effort;
  }

  /** Returns the table after the options' number of sweeps or, with none, proved values. */
  static Solution solve(
      Problem problem, BiFunction<Model, Effort, Textbook> start, Options options) {
    return options.sweeps().isPresent()
        ? FixedSweeps.after(problem, start, options)
        : new Driver(problem, options).by(start);
  }

  abstract Stepper solver();

  abstract Order order();

  /** Tells whether the last sweep suggests a residual of at most the target. */
  abstract boolean within(double target);

  long sweeps() {
    return solver().rounds();
  }

  final void sweep() {
    solver().advanceRound(effort);
  }

  @Override
  public Stage advance(double target) {
    for (long i = 0; i < budget; i++) {
      sweep();
      if (solver().finished() || within(target)) {
        return Stage.SETTLED;
      }
      if (hopeless()) {
        return Stage.GAVE_UP;
      }
    }
    budget *= 2;
    return Stage.PAUSED;
  }

  @Override
  public final double[] values() {
    return solver().values();
  }

  private boolean hopeless() {
    return sweeps() >= 2_000_000
        || (sweeps() >= 200_000 && solver().work().lookups() > 2_000_000_000);
  }

  /** The methods of a {@link Sweeper}. */
  static final class OnValues extends Textbook {
    private Sweeper sweeper;
    private long earlierSweeps;

    OnValues(Sweeper sweeper, Effort effort) {
      super(effort, 1 << 10);
      this.sweeper = sweeper;
    }

    @Override
    public Stage advance(double target) {
      Plan plan = sweeper.plan();
      Policy policy = sweeper.policy();
      boolean restart = plan.algorithm() == Algorithm.POLICY_ITERATION && sweeper.finished();
      if (restart && policy != null && target < plan.theta()) {
        earlierSweeps = sweeps();
        sweeper =
            Sweeper.start(sweeper.model(), plan.withPolicy(policy).withTheta(target), values());
      }
      return super.advance(target);
    }

    @Override
    Stepper solver() {
      return sweeper;
    }

    @Override
    Order order() {
      return sweeper.plan().order();
    }

    @Override
    long sweeps() {
      return earlierSweeps + super.sweeps();
    }

    @Override
    public String name() {
      return sweeper.plan().algorithm().label();
    }

    @Override
    boolean within(double target) {
      boolean small = sweeper.model().gamma() * sweeper.largestChangeInLastSweep() <= target;
      return switch (sweeper.plan().algorithm()) {
        case POLICY_ITERATION -> false;
        case MODIFIED_POLICY_ITERATION ->
            small && ((GeneralizedPolicyIteration) sweeper).lastPhase() == Phase.IMPROVE;
        case EVALUATION, VALUE_ITERATION ->
            order() == Order.PRIORITIZED
                ? sweeper.bellmanError(sweeper.nextState()) <= target
                : small;
      };
    }
  }

  /** {@link QIteration}. */
  static final class OnQ extends Textbook {
    private final QIteration iteration;

    OnQ(QIteration iteration, Effort effort) {
      // A pause may end the run before faint values have their last digits, so it comes late.
      super(effort, 1 << 14);
      this.iteration = iteration;
    }

    @Override
    Stepper solver() {
      return iteration;
    }

    @Override
    Order order() {
      return iteration.plan().order();
    }

    @Override
    public String name() {
      return "q-iteration";
    }

    @Override
    boolean within(double target) {
      return !(iteration.largestChangeInLastSweep() > target);
    }
  }
}
