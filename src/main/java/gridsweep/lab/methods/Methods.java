package gridsweep.lab.methods;

import static gridsweep.lab.methods.EpisodeSettings.ALPHA;
import static gridsweep.lab.methods.EpisodeSettings.EPSILON;
import static gridsweep.lab.methods.EpisodeSettings.FAULT;
import static gridsweep.lab.methods.EpisodeSettings.MAX_STEPS;
import static gridsweep.lab.methods.EpisodeSettings.PLANNING;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.FittedIteration;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.QIteration;
import gridsweep.solver.dp.RealTimeDp;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Learner;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The catalogue of methods. The lab, the race, {@code solve}, {@code estimate}, {@code learn},
 * their help and their completion all read {@link #ALL}.
 *
 * <p>To add a learner, write its class beside {@link gridsweep.solver.td.QLearning}, and add one
 * row:
 *
 * <pre>{@code
 * control(new Learner("my-method", MyMethod::new), "what it does", EPSILON, ALPHA, MAX_STEPS),
 * }</pre>
 */
public final class Methods {
  public static final PlanningMethod VALUE_ITERATION =
      sweeping("value-iteration", Algorithm.VALUE_ITERATION, "each backup takes the best action");
  public static final PlanningMethod EVALUATION =
      sweeping("evaluate", Algorithm.EVALUATION, "each backup averages over the policy's actions");
  public static final PlanningMethod RTDP =
      new PlanningMethod(
          "rtdp",
          "back up only the states that an optimistic, greedy agent visits",
          /* ordered= */ false,
          /* usesPolicy= */ false,
          List.of(),
          RealTimeRun::start,
          (model, order, seed, options) -> RealTimeDp.solve(model, seed, options));
  public static final PlanningMethod FITTED =
      new PlanningMethod(
          "fitted",
          "fit a few features to the targets of sampled states",
          /* ordered= */ false,
          /* usesPolicy= */ false,
          FittedRun.HYPERPARAMETERS,
          FittedRun::start,
          (model, order, seed, options) -> FittedIteration.solve(model, options));

  /** Every method, in the order in which the lab's key goes through them. */
  public static final List<Method> ALL =
      List.of(
          VALUE_ITERATION,
          EVALUATION,
          sweeping(
              "policy-iteration",
              Algorithm.POLICY_ITERATION,
              "evaluate the policy, make it greedy, repeat",
              SweepRun.THETA),
          sweeping(
              "modified-policy-iteration",
              Algorithm.MODIFIED_POLICY_ITERATION,
              "improve the policy every k sweeps",
              SweepRun.K),
          prediction(
              Estimator.FIRST_VISIT,
              "average the return after each first visit to a cell",
              ALPHA,
              MAX_STEPS,
              FAULT),
          prediction(
              Estimator.EVERY_VISIT,
              "average the returns after all visits to a cell",
              ALPHA,
              MAX_STEPS),
          prediction(
              Estimator.CONSTANT_ALPHA,
              "step a fixed share of the way to every return",
              ALPHA,
              MAX_STEPS),
          prediction(
              Estimator.ORDINARY_IS, "play another policy, and scale each return by ρ", MAX_STEPS),
          prediction(
              Estimator.WEIGHTED_IS, "play another policy, and weigh each return by ρ", MAX_STEPS),
          prediction(
              Estimator.TD0, "after each move, step towards r + γ·v(next)", ALPHA, MAX_STEPS),
          control(
              Learner.MC_CONTROL,
              "learn q from the returns of ε-greedy episodes",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          control(
              Learner.EXPLORING_STARTS,
              "start anywhere with any action, then be greedy",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          control(
              Learner.OFF_POLICY,
              "explore, and weigh returns to learn the greedy policy",
              EPSILON,
              MAX_STEPS),
          control(
              Learner.SARSA,
              "step q towards the action that is taken next",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          control(
              Learner.Q_LEARNING, "step q towards the best next action", EPSILON, ALPHA, MAX_STEPS),
          control(
              Learner.EXPECTED_SARSA,
              "step q towards the mean over the next actions",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          control(
              Learner.DOUBLE_Q_LEARNING,
              "one table picks the next action, and another values it",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          control(
              Learner.DYNA_Q,
              "Q-learning that also replays remembered moves",
              EPSILON,
              ALPHA,
              PLANNING,
              MAX_STEPS),
          control(
              Learner.CERTAINTY_EQUIVALENCE,
              "count what happens, and solve the counted model",
              EPSILON,
              MAX_STEPS),
          new PlanningMethod(
              "q-iteration",
              "keep a value for each action, so that acting needs no model",
              /* ordered= */ true,
              /* usesPolicy= */ false,
              List.of(),
              QIterationRun::start,
              QIteration::solve),
          RTDP,
          FITTED);

  private Methods() {}

  private static PlanningMethod sweeping(
      String name, Algorithm algorithm, String summary, Hyperparameter... settings) {
    return new PlanningMethod(
        name,
        summary,
        /* ordered= */ true,
        /* usesPolicy= */ algorithm != Algorithm.VALUE_ITERATION,
        List.of(settings),
        from -> SweepRun.start(from, algorithm),
        (model, order, seed, options) ->
            DynamicProgramming.solve(
                model, options.withPlan(Plan.of(algorithm, order).withSeed(seed))));
  }

  private static Method prediction(
      Estimator estimator, String summary, Hyperparameter... settings) {
    return new PredictionMethod(estimator, summary, List.of(settings));
  }

  private static Method control(Learner learner, String summary, Hyperparameter... settings) {
    return new ControlMethod(learner, summary, List.of(settings));
  }

  /** Returns the methods that find the optimal values with the model. */
  public static List<PlanningMethod> planners() {
    return ofKind(PlanningMethod.class).filter(method -> !method.equals(EVALUATION)).toList();
  }

  public static List<Estimator> estimators() {
    return ofKind(PredictionMethod.class).map(PredictionMethod::estimator).toList();
  }

  public static List<Learner> learners() {
    return ofKind(ControlMethod.class).map(ControlMethod::learner).toList();
  }

  private static <M extends Method> Stream<M> ofKind(Class<M> kind) {
    return ALL.stream().filter(kind::isInstance).map(kind::cast);
  }

  public static Optional<Method> named(String name) {
    return ALL.stream().filter(method -> method.name().equals(name)).findAny();
  }

  /** Chooses a policy, and switches to evaluating it unless the method uses a policy already. */
  public static RunSettings withPolicy(RunSettings settings, PolicyChoice policy) {
    Method method = settings.method();
    return settings.with(policy).with(method.usesPolicy() ? method : EVALUATION);
  }
}
