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
 *
 * @param counted whether the digits show that it was these sweeps, and not just any that come as
 *     near
 */
record MatchingSweeps(Order order, long first, long last, double change, boolean counted) {
  private static final List<Order> ORDERS =
      List.of(Order.SYNCHRONOUS, Order.IN_PLACE, Order.REVERSE);

  private static final int MOST_SWEEPS = 20_000;

  /** The outcomes that one run may read. */
  private static final long MOST_LOOKUPS = 20_000_000;

  static List<MatchingSweeps> find(ProblemVariant variant, GivenValues given, SearchBudget budget) {
    if (budget.isSpent()) {
      return List.of();
    }
    // A table's Bellman residual is at most its last change, and the changes never grow.
    double residual = Math.max(given.leastResidual(variant), given.negligibleChange());
    List<MatchingSweeps> all =
        ORDERS.stream()
            .flatMap(order -> find(variant, order, given, residual, budget).stream())
            .toList();
    List<MatchingSweeps> counted = all.stream().filter(MatchingSweeps::counted).toList();
    return counted.isEmpty() ? all : counted;
  }

  private static Optional<MatchingSweeps> find(
      ProblemVariant variant,
      Order order,
      GivenValues given,
      double residual,
      SearchBudget budget) {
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
      double change = sweeper.largestChangeInLastSweep();
      if (given.match(sweeper::value)) {
        boolean counted = given.identify(sweeper::value, change);
        if (found == null || (counted && !found.counted)) {
          found = new MatchingSweeps(order, sweeps, sweeps, change, counted);
        } else if (counted) {
          found = new MatchingSweeps(order, found.first, sweeps, found.change, true);
        }
      } else if (found != null || change < residual) {
        break;
      }
    }
    budget.spend(sweeper.work().lookups() + sweeper.model().pairs());
    return Optional.ofNullable(found);
  }

  /** Takes a name for what stopped, such as "the run". */
  Mistake asEarlyStop(String run) {
    if (!counted) {
      return new Mistake(Kind.STOPPED_EARLY, run + " stopped a little before it had converged");
    }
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
