package gridsweep.solver.mc;

import gridsweep.solver.mc.returns.ReturnAveraging;
import gridsweep.solver.td.Td0;
import gridsweep.solver.td.TdPrediction;
import java.util.function.Function;

/**
 * A way to estimate a fixed policy's values. To add one, implement {@link ReturnAveraging} or
 * extend {@link TdPrediction}, and pass it here.
 *
 * @param label the name that users type, such as {@code first-visit}
 * @param factory makes the method's solver
 * @param offPolicy whether it plays the settings' behaviour policy, and not the one that it values
 */
public record Estimator(
    String label, Function<PredictionProblem, Prediction> factory, boolean offPolicy) {
  /** Averages the return after each episode's first visit to a state: {@link FirstVisitMc}. */
  public static final Estimator FIRST_VISIT = new Estimator("first-visit", new FirstVisitMc());

  /** Averages the returns after all visits: {@link EveryVisitMc}. */
  public static final Estimator EVERY_VISIT = new Estimator("every-visit", new EveryVisitMc());

  /** One-step temporal-difference learning, which has no interval: {@link Td0}. */
  public static final Estimator TD0 = new Estimator("td0", Td0::new);

  /** Moves a fixed share of the way to every return: {@link ConstantAlphaMc}. */
  public static final Estimator CONSTANT_ALPHA =
      new Estimator("constant-alpha", problem -> new ConstantAlphaMc(problem, true));

  /** Averages returns scaled by their importance: {@link OrdinaryImportanceSampling}. */
  public static final Estimator ORDINARY_IS =
      new Estimator("ordinary-is", OrdinaryImportanceSampling::new, true);

  /** Averages returns weighted by their importance: {@link WeightedImportanceSampling}. */
  public static final Estimator WEIGHTED_IS =
      new Estimator("weighted-is", WeightedImportanceSampling::new, true);

  /** Wrong on purpose: "first visit" written as a visited set on the backward pass. */
  public static final Estimator FAULTY_LAST_VISIT =
      new Estimator("faulty-last-visit", FaultyMc.LAST_VISIT);

  /** Wrong on purpose: first-visit, with the step limit taken for the end of the task. */
  public static final Estimator FAULTY_LIMIT_AS_END =
      new Estimator("faulty-limit-as-end", FaultyMc.LIMIT_AS_END);

  /** Makes an estimator that plays the policy that it values. */
  public Estimator(String label, Function<PredictionProblem, Prediction> factory) {
    this(label, factory, false);
  }

  @Override
  public String toString() {
    return label;
  }
}
