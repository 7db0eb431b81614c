package gridsweep.lab.methods;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Settings;
import java.util.List;
import java.util.OptionalDouble;

/** The hyperparameters of the methods that learn from episodes. */
public final class EpisodeSettings {
  public static final Hyperparameter EPSILON =
      Hyperparameter.decaying("epsilon", "A learner's chance ε of a random move", 0, "k");
  public static final Hyperparameter ALPHA =
      Hyperparameter.decaying("alpha", "The step size α of an update", 1e-6, "kn");
  public static final Hyperparameter PLANNING =
      Hyperparameter.count("planning", "Dyna-Q: replayed moves for each real one", 0, 10_000);
  public static final Hyperparameter MAX_STEPS =
      Hyperparameter.count(
          "max-steps", "A time limit: the move that cuts an episode", 1, 1_000_000);
  public static final Hyperparameter FAULT =
      Hyperparameter.choice(
          "fault",
          "Make first-visit wrong in a well-known way",
          List.of("none", "last-visit", "limit-as-end"));

  /** What first-visit becomes under each choice of {@link #FAULT}. */
  private static final List<Estimator> FAULTS =
      List.of(Estimator.FIRST_VISIT, Estimator.FAULTY_LAST_VISIT, Estimator.FAULTY_LIMIT_AS_END);

  private EpisodeSettings() {}

  /** Returns the estimator that the settings name, or first-visit if their method is not one. */
  public static Estimator estimator(RunSettings settings) {
    if (!(settings.method() instanceof PredictionMethod method)) {
      return Estimator.FIRST_VISIT;
    }
    OptionalDouble fault = settings.get(FAULT);
    return fault.isPresent() && method.hyperparameters().contains(FAULT)
        ? FAULTS.get((int) fault.getAsDouble())
        : method.estimator();
  }

  /** Returns the seed and the hyperparameters as the solvers take them. */
  public static Settings sampling(RunSettings settings) {
    var sampling = Settings.DEFAULT.withSeed(settings.seed());
    if (settings.get(MAX_STEPS).isPresent()) {
      sampling = sampling.withMaxSteps((int) settings.get(MAX_STEPS).getAsDouble());
    }
    if (settings.get(PLANNING).isPresent()) {
      sampling = sampling.withPlanningSteps((int) settings.get(PLANNING).getAsDouble());
    }
    if (settings.get(EPSILON).isPresent()) {
      sampling = sampling.withEpsilon(settings.get(EPSILON).getAsDouble());
    }
    sampling = settings.decay(EPSILON).map(sampling::withEpsilon).orElse(sampling);
    if (!settings.method().hyperparameters().contains(ALPHA)) {
      return sampling;
    }
    if (settings.get(ALPHA).isPresent()) {
      sampling = sampling.withAlpha(settings.get(ALPHA).getAsDouble());
    }
    return settings.decay(ALPHA).map(sampling::withAlpha).orElse(sampling);
  }

  /** Returns the same for a prediction in a model, with the behaviour policy if it plays one. */
  public static Settings sampling(RunSettings settings, Model model) {
    return estimator(settings).offPolicy()
        ? sampling(settings)
            .withBehaviour(
                settings.behaviour().on(model, () -> DynamicProgramming.solve(model).policy()))
        : sampling(settings);
  }
}
