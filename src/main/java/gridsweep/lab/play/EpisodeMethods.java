package gridsweep.lab.play;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Learner;
import java.util.List;

/** The methods that learn from episodes alone, and their knobs. */
public final class EpisodeMethods {
  public static final Hyperparameter EPSILON =
      Hyperparameter.number("epsilon", "A learner's chance ε of a random move", 0, 1);
  public static final Hyperparameter ALPHA =
      Hyperparameter.number("alpha", "The step size α of an update", 1e-6, 1);
  public static final Hyperparameter MAX_STEPS =
      Hyperparameter.count(
          "max-steps", "A time limit: the move that cuts an episode", 1, 1_000_000);
  public static final Hyperparameter FAULT =
      Hyperparameter.choice(
          "fault",
          "Make first-visit wrong in a well-known way",
          List.of("none", "last-visit", "limit-as-end"));

  public static final List<Estimator> ESTIMATORS =
      List.of(Estimator.FIRST_VISIT, Estimator.EVERY_VISIT, Estimator.TD0);
  public static final List<Learner> LEARNERS =
      List.of(
          Learner.MC_CONTROL,
          Learner.EXPLORING_STARTS,
          Learner.OFF_POLICY,
          Learner.SARSA,
          Learner.Q_LEARNING,
          Learner.CERTAINTY_EQUIVALENCE);

  /** What first-visit becomes under each choice of {@link #FAULT}. */
  private static final List<Estimator> FAULTS =
      List.of(Estimator.FIRST_VISIT, Estimator.FAULTY_LAST_VISIT, Estimator.FAULTY_LIMIT_AS_END);

  static final List<Method> ALL =
      List.of(
          predicting(
              Estimator.FIRST_VISIT,
              "average the return after each first visit to a cell",
              MAX_STEPS,
              FAULT),
          predicting(
              Estimator.EVERY_VISIT, "average the returns after all visits to a cell", MAX_STEPS),
          predicting(
              Estimator.TD0, "after each move, step towards r + γ·v(next)", ALPHA, MAX_STEPS),
          learning(
              Learner.MC_CONTROL,
              "learn q from the returns of ε-greedy episodes",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          learning(
              Learner.EXPLORING_STARTS,
              "start anywhere with any action, then be greedy",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          learning(
              Learner.OFF_POLICY,
              "explore, and weigh returns to learn the greedy policy",
              EPSILON,
              MAX_STEPS),
          learning(
              Learner.SARSA,
              "step q towards the action that is taken next",
              EPSILON,
              ALPHA,
              MAX_STEPS),
          learning(
              Learner.Q_LEARNING, "step q towards the best next action", EPSILON, ALPHA, MAX_STEPS),
          learning(
              Learner.CERTAINTY_EQUIVALENCE,
              "count what happens, and solve the counted model",
              EPSILON,
              MAX_STEPS));

  private EpisodeMethods() {}

  /** Tells whether the method with this name has a step size. */
  public static boolean takesAlpha(String name) {
    return ALL.stream().anyMatch(each -> each.name().equals(name) && each.knobs().contains(ALPHA));
  }

  private static Method predicting(Estimator estimator, String summary, Hyperparameter... knobs) {
    return new Method(
        estimator.label(), summary, false, true, List.of(knobs), PredictionRun::start);
  }

  private static Method learning(Learner learner, String summary, Hyperparameter... knobs) {
    return new Method(
        learner.label(),
        summary,
        false,
        false,
        List.of(knobs),
        from -> ControlRun.start(from, learner));
  }

  /** Returns the estimator that the settings name, or first-visit if their method is not one. */
  static Estimator estimator(RunSettings settings) {
    String name = settings.method().name();
    if (name.equals(Estimator.FIRST_VISIT.label())) {
      return FAULTS.get((int) settings.get(FAULT).orElse(0));
    }
    return ESTIMATORS.stream()
        .filter(each -> each.label().equals(name))
        .findAny()
        .orElse(Estimator.FIRST_VISIT);
  }

  /** Returns the seed and the knobs as the solvers take them. */
  static gridsweep.solver.mc.Settings sampling(RunSettings settings) {
    var sampling = gridsweep.solver.mc.Settings.DEFAULT.withSeed(settings.seed());
    if (settings.get(MAX_STEPS).isPresent()) {
      sampling = sampling.withMaxSteps((int) settings.get(MAX_STEPS).getAsDouble());
    }
    if (settings.get(EPSILON).isPresent()) {
      sampling = sampling.withEpsilon(settings.get(EPSILON).getAsDouble());
    }
    if (settings.get(ALPHA).isPresent() && settings.method().knobs().contains(ALPHA)) {
      sampling = sampling.withAlpha(settings.get(ALPHA).getAsDouble());
    }
    return sampling;
  }
}
