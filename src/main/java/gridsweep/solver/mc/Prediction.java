package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.Optional;

/**
 * Estimates the values of a fixed policy, a move or an episode at a time. A terminal state is worth
 * 0, and a state that has not been visited NaN.
 */
public abstract sealed class Prediction extends Sampler permits ReturnPrediction, TdPrediction {
  final Walker walker;
  private final Estimator estimator;

  Prediction(Simulator simulator, Walker walker, Estimator estimator, Settings settings) {
    super(simulator, settings, StepLimit.forPrediction(simulator, settings));
    this.walker = walker;
    this.estimator = estimator;
  }

  Prediction(Prediction other) {
    super(other);
    walker = other.walker;
    estimator = other.estimator;
  }

  /** Starts to estimate a policy's values from episodes drawn from a model. */
  public static Prediction start(
      Model model, Policy policy, Estimator estimator, Settings settings) {
    Simulator simulator = Simulator.of(model);
    return start(simulator, Chain.walker(model, policy, simulator), estimator, settings);
  }

  /** Starts to estimate a behaviour's values in any simulator. */
  public static Prediction start(
      Simulator simulator, Behaviour behaviour, Estimator estimator, Settings settings) {
    return start(simulator, Walker.of(simulator, behaviour), estimator, settings);
  }

  private static Prediction start(
      Simulator simulator, Walker walker, Estimator estimator, Settings settings) {
    Prediction prediction =
        estimator == Estimator.TD0
            ? new TdPrediction(simulator, walker, settings)
            : new ReturnPrediction(simulator, walker, estimator, settings);
    prediction.begin();
    return prediction;
  }

  /**
   * Starts TD(0) from a guess for each state, NaN where there is none. An average of returns has no
   * use for a guess.
   */
  public static Prediction startTd(Model model, Policy policy, Settings settings, double[] values) {
    TdPrediction prediction = (TdPrediction) start(model, policy, Estimator.TD0, settings);
    prediction.guess(values);
    return prediction;
  }

  /** Returns the method. */
  public final Estimator estimator() {
    return estimator;
  }

  /** Returns the statistics of the returns, which TD(0) does not have. */
  public abstract Optional<ReturnTable> returns();

  /** Returns the returns averaged for a state, or the updates made by TD(0). */
  public final long visits(int state) {
    return updates(state);
  }

  /** Returns the lower end of a state's 95% interval, or NaN if there is none. */
  public final double low(int state) {
    return returns().map(table -> table.low(state)).orElse(Double.NaN);
  }

  /** Returns the upper end of a state's 95% interval, or NaN if there is none. */
  public final double high(int state) {
    return returns().map(table -> table.high(state)).orElse(Double.NaN);
  }

  @Override
  public abstract Prediction copy();
}
