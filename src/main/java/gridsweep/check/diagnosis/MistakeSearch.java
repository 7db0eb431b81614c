package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.io.BadInputException;
import gridsweep.solver.Bellman;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import gridsweep.world.answer.Arrangement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * Makes mistakes on purpose, one and then two at a time, until the learner's values come out. A
 * mistaken problem is solved only if the values satisfy its Bellman equation in a few states.
 */
public final class MistakeSearch {
  /** The discounts that people choose, the most popular first. */
  static final List<Double> GAMMAS =
      List.of(0.9, 0.99, 1.0, 0.95, 0.8, 0.5, 0.999, 0.98, 0.85, 0.7, 0.6, 0.75, 0.3, 0.1);

  /** The outcomes that the search may read, and how many more once it has an explanation. */
  private static final long BUDGET = 100_000_000;

  private static final long FOR_RIVALS = 3_000_000;

  /** Fewer digits than these fit one mistake, or a wider search, by chance. */
  private static final double DIGITS_FOR_ONE = 4;

  private static final double DIGITS_FOR_MORE = 7;

  /** So many problems that pass the Bellman equation are solved in a world of any size. */
  private static final int SURE_SOLVES = 3;

  private final World world;
  private final ProblemVariant right;
  private final Solution truth;
  private final GivenValues given;
  private final Map<Arrangement, GivenValues> rearranged;
  private final SearchBudget budget = new SearchBudget(BUDGET);
  private final List<ProblemVariant> tried = new ArrayList<>();
  private final Set<Diagnosis> fitted = new HashSet<>();
  private final Set<Diagnosis> found = new LinkedHashSet<>();
  private int solved;

  public MistakeSearch(
      World world,
      ProblemVariant right,
      Solution truth,
      GivenValues given,
      Map<Arrangement, GivenValues> rearranged) {
    this.world = world;
    this.right = right;
    this.truth = truth;
    this.given = given;
    this.rearranged = rearranged;
  }

  /** Returns all the explanations with the fewest mistakes. */
  public List<Diagnosis> search() {
    if (given.digits() < DIGITS_FOR_ONE) {
      return List.of();
    }
    boolean ample = given.digits() >= DIGITS_FOR_MORE;
    right.otherPolicies().forEach(this::trySingle);
    rearranged.keySet().forEach(way -> trySolution(right, way));
    gammas(right).forEach(this::trySingle);
    if (ample && found.isEmpty()) {
      tryParameter(world.parameters().get(0));
    }
    trySweeps(right, Arrangement.UPRIGHT);
    List<ProblemVariant> models = tryModels();
    if (right.policy() == null && found.isEmpty()) {
      tryPolicyIteration();
    }
    if (ample) {
      world.parameters().stream().skip(1).forEach(this::tryParameter);
    }
    if (ample && found.isEmpty()) {
      tryPairs(models);
    }
    if (ample && found.isEmpty()) {
      tryUnfinished();
    }
    // A parameter that was fitted to the values is less likely than a mistake with nothing to fit.
    return found.stream().sorted(Comparator.comparing(fitted::contains)).toList();
  }

  /** Tells whether the world was too large to try everything. */
  public boolean isOverBudget() {
    return budget.isSpent();
  }

  private static Stream<ProblemVariant> gammas(ProblemVariant variant) {
    return GAMMAS.stream()
        .filter(gamma -> gamma != variant.model().gamma())
        .map(variant::withGamma);
  }

  private List<ProblemVariant> tryModels() {
    List<ProblemVariant> models = new ArrayList<>();
    if (budget.spendOnBuilding(world.model())) {
      ModelMistakes.of(world, right)
          .takeWhile(variant -> !budget.isSpent())
          .forEach(
              variant -> {
                models.add(variant);
                trySingle(variant);
                budget.spendOnBuilding(world.model());
              });
    }
    return models;
  }

  private void tryParameter(Parameter parameter) {
    for (double value : ParameterFit.of(parameter, x -> set(parameter, x).map(given::residuals))) {
      ProblemVariant variant = set(parameter, value).orElse(null);
      if (variant != null && trySingle(variant)) {
        fitted.add(variant.diagnosis());
        return;
      }
    }
  }

  private Optional<ProblemVariant> set(Parameter parameter, double value) {
    if (value == parameter.value()) {
      return Optional.of(right);
    }
    if (parameter.equals(world.parameters().get(0))) {
      return Optional.of(right.withGamma(value));
    }
    try {
      return budget.spendOnBuilding(world.model())
          ? Optional.of(right.with(world, parameter, value))
          : Optional.empty();
    } catch (BadInputException | InvalidModelException sumsDoNotHold) {
      return Optional.empty();
    }
  }

  /** Policy iteration can stop too soon in its last evaluation, or before its last improvement. */
  private void tryPolicyIteration() {
    if (budget.isSpent()) {
      return;
    }
    ProblemVariant last = ProblemVariant.right(right.model(), truth.policy());
    for (MatchingSweeps sweeps : MatchingSweeps.find(last, given, budget)) {
      add(Diagnosis.of(sweeps.asEarlyStop("the evaluation of the optimal policy")));
      if (sweeps.order() == Order.SYNCHRONOUS && sweeps.counted()) {
        add(Diagnosis.of(sweeps.asTimeLimit()));
      }
    }
    if (found.isEmpty()) {
      String description =
          "these are the values of a policy that is not optimal: policy iteration stopped early, or"
              + " the best action is chosen wrongly";
      Diagnosis diagnosis = Diagnosis.of(new Mistake(Kind.SUBOPTIMAL_POLICY, description));
      trySingle(new ProblemVariant(right.model(), impliedPolicy(), diagnosis));
    }
  }

  /** Returns the policy whose q value is nearest to the learner's value in each state. */
  private Policy impliedPolicy() {
    Model model = right.model();
    IntToDoubleFunction table = given.table(model);
    int[] actions = new int[model.states()];
    for (int state = 0; state < actions.length; state++) {
      actions[state] = truth.action(state);
      double nearest = Double.POSITIVE_INFINITY;
      for (int action = 0; action < model.actions(state); action++) {
        double distance = Math.abs(Bellman.q(model, table, state, action) - given.value(state));
        if (distance < nearest) {
          nearest = distance;
          actions[state] = action;
        }
      }
    }
    return Policy.deterministic(model, actions);
  }

  private void tryPairs(List<ProblemVariant> models) {
    List<ProblemVariant> singles = List.copyOf(tried);
    Stream.concat(models.stream(), right.otherPolicies())
        .takeWhile(variant -> !budget.isSpent())
        .flatMap(MistakeSearch::gammas)
        .forEach(variant -> trySolution(variant, Arrangement.UPRIGHT));
    models.stream()
        .takeWhile(variant -> !budget.isSpent())
        .flatMap(ProblemVariant::otherPolicies)
        .forEach(variant -> trySolution(variant, Arrangement.UPRIGHT));
    rearranged.keySet().forEach(way -> trySweeps(right, way));
    for (ProblemVariant variant : singles) {
      rearranged.keySet().forEach(way -> trySolution(variant, way));
      trySweeps(variant, Arrangement.UPRIGHT);
    }
  }

  /** A mistaken run that stopped at a θ, in an order of its own, comes very near its solution. */
  private void tryUnfinished() {
    GivenValues loose = given.loosened(truth::value);
    for (ProblemVariant variant :
        loose.digits() < DIGITS_FOR_MORE ? List.<ProblemVariant>of() : tried) {
      if (solves(variant, loose)) {
        add(new Diagnosis(variant.diagnosis().mistakes(), false));
      }
    }
  }

  private boolean trySingle(ProblemVariant variant) {
    tried.add(variant);
    return trySolution(variant, Arrangement.UPRIGHT);
  }

  private boolean trySolution(ProblemVariant variant, Arrangement way) {
    boolean solves = solves(variant, rearranged.getOrDefault(way, given));
    if (solves) {
      add(arranged(variant, way));
    }
    return solves;
  }

  private boolean solves(ProblemVariant variant, GivenValues values) {
    if (values.leastResidual(variant) > 0) {
      return false;
    }
    if (variant.mistakes() == 0) {
      return values.match(truth::value);
    }
    boolean affordable =
        (found.isEmpty() && solved++ < SURE_SOLVES) || budget.spendOnBuilding(variant.model());
    return affordable
        && variant
            .solution(values.leastSlack())
            .filter(solution -> values.match(solution::value))
            .isPresent();
  }

  private void trySweeps(ProblemVariant variant, Arrangement way) {
    for (MatchingSweeps sweeps :
        MatchingSweeps.find(variant, rearranged.getOrDefault(way, given), budget)) {
      add(arranged(variant, way).and(sweeps.asEarlyStop("the run")));
    }
  }

  private static Diagnosis arranged(ProblemVariant variant, Arrangement way) {
    return way == Arrangement.UPRIGHT
        ? variant.diagnosis()
        : variant.diagnosis().and(new Mistake(Kind.ARRANGEMENT, way.description()));
  }

  private void add(Diagnosis diagnosis) {
    found.add(diagnosis);
    budget.limitTo(FOR_RIVALS - world.model().totalOutcomes());
  }
}
