package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.command.Numbers;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;
import gridsweep.world.answer.Arrangement;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes mistakes on purpose, one and then two at a time, until the learner's values come out. */
public final class MistakeSearch {
  /** The discounts that people choose, the most popular first. */
  static final List<Double> GAMMAS =
      List.of(0.9, 0.99, 1.0, 0.95, 0.8, 0.5, 0.999, 0.98, 0.85, 0.7, 0.6, 0.75, 0.3, 0.1);

  private static final int POPULAR_GAMMAS = 5;
  private static final List<Order> ORDERS =
      List.of(Order.SYNCHRONOUS, Order.IN_PLACE, Order.REVERSE);
  private static final int MOST_SWEEPS = 20_000;

  /** The outcomes that the whole search may read, which takes a few seconds. */
  private static final long BUDGET = 400_000_000;

  /** The outcomes that one run of sweeps may read. */
  private static final long SWEEP_BUDGET = 20_000_000;

  private final GivenValues given;
  private final Map<Arrangement, GivenValues> rearranged;
  private final List<Diagnosis> found = new ArrayList<>();
  private long spent;

  public MistakeSearch(GivenValues given, Map<Arrangement, GivenValues> rearranged) {
    this.given = given;
    this.rearranged = rearranged;
  }

  /** Returns all the explanations with the fewest mistakes. The right variant comes first. */
  public List<Diagnosis> search(List<ProblemVariant> variants, Solution truth) {
    ProblemVariant right = variants.get(0);
    List<ProblemVariant> single =
        variants.stream().filter(variant -> variant.mistakes() == 1).toList();
    single.forEach(this::trySolution);
    tryArrangements(right, truth);
    gammas(right, GAMMAS.size()).forEach(this::trySolution);
    trySweeps(right);
    if (right.policy() == null && found.isEmpty()) {
      tryTimeLimit(right, truth);
    }
    if (found.isEmpty()) {
      tryAnyGamma(right);
    }
    if (found.isEmpty()) {
      variants.stream().filter(variant -> variant.mistakes() == 2).forEach(this::trySolution);
      single.forEach(variant -> gammas(variant, GAMMAS.size()).forEach(this::trySolution));
      for (ProblemVariant variant :
          Stream.concat(gammas(right, POPULAR_GAMMAS), single.stream()).toList()) {
        solve(variant).ifPresent(solution -> tryArrangements(variant, solution));
        trySweeps(variant);
      }
    }
    return found;
  }

  /** Tells whether the world was too large to try everything. */
  public boolean isOverBudget() {
    return spent > BUDGET;
  }

  private static Stream<ProblemVariant> gammas(ProblemVariant variant, int count) {
    return GAMMAS.stream()
        .limit(count)
        .filter(gamma -> gamma != variant.model().gamma())
        .map(variant::withGamma);
  }

  private Optional<Solution> solve(ProblemVariant variant) {
    Optional<Solution> solution = isOverBudget() ? Optional.empty() : variant.solution();
    // Preparing a model costs about as much as some sweeps of it.
    spent += solution.map(s -> s.work().lookups()).orElse(0L) + 20L * variant.model().pairs();
    return solution;
  }

  private void trySolution(ProblemVariant variant) {
    solve(variant)
        .filter(solution -> given.match(solution::value))
        .ifPresent(solution -> found.add(variant.diagnosis()));
  }

  private void tryArrangements(ProblemVariant variant, Solution solution) {
    rearranged.forEach(
        (arrangement, values) -> {
          if (values.count() >= given.count() && values.match(solution::value)) {
            found.add(
                variant.diagnosis().and(new Mistake(Kind.ARRANGEMENT, arrangement.description())));
          }
        });
  }

  private void trySweeps(ProblemVariant variant) {
    for (Order order : ORDERS) {
      Plan plan =
          variant.policy() == null
              ? Plan.of(Algorithm.VALUE_ITERATION, order)
              : Plan.of(Algorithm.EVALUATION, order).withPolicy(variant.policy());
      sweep(Sweeper.start(variant.model(), plan))
          .ifPresent(
              stop ->
                  found.add(
                      variant
                          .diagnosis()
                          .and(
                              new Mistake(
                                  Kind.STOPPED_EARLY,
                                  "the run stopped too early, after "
                                      + stop.count(order.label() + " sweep")
                                      + " from zeros; the last changed a value by "
                                      + Numbers.brief(stop.change()),
                                  Map.of("sweeps", stop.first(), "order", order.label())))));
    }
  }

  /** The optimal policy's expected return within k steps is its table after k sweeps. */
  private void tryTimeLimit(ProblemVariant right, Solution truth) {
    Plan plan = Plan.of(Algorithm.EVALUATION, Order.SYNCHRONOUS).withPolicy(truth.policy());
    sweep(Sweeper.start(right.model(), plan))
        .ifPresent(
            stop ->
                found.add(
                    right
                        .diagnosis()
                        .and(
                            new Mistake(
                                Kind.TIME_LIMIT,
                                "a time limit of "
                                    + stop.count("step")
                                    + " is counted as the end of the task",
                                Map.of("steps", stop.first())))));
  }

  /** The sweeps after which a run's table matches; few digits cannot tell neighbours apart. */
  private record Stop(long first, long last, double change) {
    String count(String noun) {
      return (first == last ? "" : Numbers.count(first) + " to ") + Numbers.count(last, noun);
    }
  }

  private Optional<Stop> sweep(Sweeper sweeper) {
    Stop stop = null;
    while (!isOverBudget()
        && !sweeper.finished()
        && sweeper.rounds() < MOST_SWEEPS
        && sweeper.work().lookups() < Math.max(SWEEP_BUDGET, 30L * sweeper.model().pairs())) {
      sweeper.advance(Long.MAX_VALUE, 1);
      if (given.match(sweeper::value)) {
        stop =
            stop == null
                ? new Stop(sweeper.rounds(), sweeper.rounds(), sweeper.largestChangeInLastSweep())
                : new Stop(stop.first(), sweeper.rounds(), stop.change());
      } else if (stop != null) {
        break;
      }
    }
    spent += sweeper.work().lookups();
    return Optional.ofNullable(stop);
  }

  /** Narrows down on the discount that comes closest, and tries it with ever more decimals. */
  private void tryAnyGamma(ProblemVariant right) {
    List<Double> marks = Stream.concat(Stream.of(0.0), GAMMAS.stream()).sorted().toList();
    List<Double> distances = marks.stream().map(gamma -> distance(right, gamma)).toList();
    int best = distances.indexOf(distances.stream().min(Comparator.naturalOrder()).orElseThrow());
    double low = marks.get(Math.max(0, best - 1));
    double high = marks.get(Math.min(marks.size() - 1, best + 1));
    while (high - low > 1e-7) {
      double middle = (low + high) / 2;
      double step = (high - low) / 20;
      if (distance(right, middle - step) <= distance(right, middle + step)) {
        high = middle + step;
      } else {
        low = middle - step;
      }
    }
    for (int decimals = 1; decimals <= 5 && found.isEmpty(); decimals++) {
      trySolution(
          right.withGamma(
              BigDecimal.valueOf(low).setScale(decimals, RoundingMode.HALF_UP).doubleValue()));
    }
  }

  private double distance(ProblemVariant right, double gamma) {
    return solve(right.withGamma(gamma))
        .map(solution -> given.squaredDistance(solution::value))
        .orElse(Double.POSITIVE_INFINITY);
  }
}
