package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.command.Numbers;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Sweeper;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sweeps from zeros after which a run's table is the learner's. Few digits cannot tell
 * neighbouring sweeps apart.
 */
record MatchingSweeps(Order order, long first, long last, double change) {
  static final List<Order> ORDERS = List.of(Order.SYNCHRONOUS, Order.IN_PLACE, Order.REVERSE);

  private static final int MOST_SWEEPS = 20_000;

  /** The outcomes that one run may read. */
  private static final long MOST_LOOKUPS = 20_000_000;

  static Optional<MatchingSweeps> find(
      ProblemVariant variant, Order order, GivenValues given, SearchBudget budget) {
    // A table's Bellman residual is at most its last change, and the changes never grow.
    double residual = Math.max(given.leastResidual(variant), given.negligibleChange());
    double firstChange = variant.model().largestReward();
    if (budget.isSpent() || (order == Order.SYNCHRONOUS && residual > firstChange)) {
      return Optional.empty();
    }
    Plan plan =
        variant.policy() == null
            ? Plan.of(Algorithm.VALUE_ITERATION, order)
            : Plan.of(Algorithm.EVALUATION, order).withPolicy(variant.policy());
    Sweeper sweeper = Sweeper.start(variant.model(), plan);
    MatchingSweeps found = null;
    while (!sweeper.finished()
        && sweeper.rounds() < MOST_SWEEPS
        && sweeper.work().lookups() < Math.max(MOST_LOOKUPS, 30L * sweeper.model().pairs())) {
      sweeper.advance(Long.MAX_VALUE, 1);
      long sweeps = sweeper.rounds();
      if (given.match(sweeper::value)) {
        found =
            found == null
                ? new MatchingSweeps(order, sweeps, sweeps, sweeper.largestChangeInLastSweep())
                : new MatchingSweeps(order, found.first, sweeps, found.change);
      } else if (found != null || sweeper.largestChangeInLastSweep() < residual) {
        break;
      }
    }
    budget.spend(sweeper.work().lookups());
    return Optional.ofNullable(found);
  }

  /** Takes a name for what stopped, such as "the run". */
  Mistake asEarlyStop(String run) {
    return new Mistake(
        Kind.STOPPED_EARLY,
        "%s stopped too early, after %s from zeros; the last changed a value by %s"
            .formatted(run, count(order.label() + " sweep"), Numbers.brief(change)),
        Map.of("sweeps", first, "order", order.label()));
  }

  /** A policy's expected return within k steps is its table after k synchronous sweeps. */
  Mistake asTimeLimit() {
    return new Mistake(
        Kind.TIME_LIMIT,
        "a time limit of " + count("step") + " is counted as the end of the task",
        Map.of("steps", first));
  }

  private String count(String noun) {
    return (first == last ? "" : Numbers.count(first) + " to ") + Numbers.count(last, noun);
  }
}
