package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;

/** Runs a {@link Sweeper} as a {@link Method}. */
final class Textbook implements Method.Sweeping {
  private static final long STEPS_BETWEEN_REPORTS = 1 << 16;

  private final Effort effort;
  private Sweeper sweeper;
  private Work reported = Work.NONE;
  private long earlierSweeps;
  private long budget = 1 << 10;

  Textbook(Model model, Plan plan, Effort effort) {
    this.effort = effort;
    sweeper = Sweeper.start(model, plan);
  }

  @Override
  public Stage advance(double target) {
    Plan plan = sweeper.plan();
    Policy policy = sweeper.policy();
    boolean restart = plan.algorithm() == Algorithm.POLICY_ITERATION && sweeper.finished();
    if (restart && policy != null && target < plan.epsilon()) {
      earlierSweeps = sweeps();
      reported = Work.NONE;
      sweeper =
          Sweeper.start(sweeper.model(), plan.withPolicy(policy).withEpsilon(target), values());
    }
    for (long i = 0; i < budget; i++) {
      sweep();
      if (sweeper.finished() || within(target)) {
        return Stage.SETTLED;
      }
      if (Sweeping.hopeless(sweeps(), reported.lookups())) {
        return Stage.GAVE_UP;
      }
    }
    budget *= 2;
    return Stage.PAUSED;
  }

  @Override
  public void sweep() {
    long round = sweeper.rounds();
    while (!sweeper.finished() && sweeper.rounds() == round) {
      sweeper.advance(STEPS_BETWEEN_REPORTS, 1);
      Work work = sweeper.work();
      effort.spend(
          work.backups() - reported.backups(),
          work.lookups() - reported.lookups(),
          work.queueOperations() - reported.queueOperations());
      reported = work;
    }
  }

  @Override
  public long sweeps() {
    return earlierSweeps + sweeper.rounds();
  }

  @Override
  public boolean finished() {
    return sweeper.finished();
  }

  @Override
  public double[] values() {
    return sweeper.values();
  }

  @Override
  public String name() {
    return sweeper.plan().algorithm().label();
  }

  private boolean within(double target) {
    boolean small = sweeper.model().gamma() * sweeper.largestChangeInLastSweep() <= target;
    return switch (sweeper.plan().algorithm()) {
      case POLICY_ITERATION -> false;
      case MODIFIED_POLICY_ITERATION -> small && sweeper.lastPhase() == Phase.IMPROVE;
      case EVALUATION, VALUE_ITERATION ->
          sweeper.plan().order() == Order.PRIORITIZED
              ? sweeper.bellmanError(sweeper.nextState()) <= target
              : small;
    };
  }
}
