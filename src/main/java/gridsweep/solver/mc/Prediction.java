package gridsweep.solver.mc;

import gridsweep.solver.ActionValues;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.mc.returns.ReturnTable;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.sampling.MarkovChain;
import gridsweep.solver.mc.sampling.Rollout;
import gridsweep.solver.mc.sampling.StepLimit;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * Estimates the values of a fixed policy, a move or an episode at a time. A terminal state is worth
 * 0, and a state that has not been visited NaN.
 */
public abstract class Prediction extends Sampler {
  private final PredictionProblem problem;

  /** Starts with no estimates. */
  protected Prediction(PredictionProblem problem) {
    super(
        problem.simulator(),
        problem.settings(),
        StepLimit.forPrediction(problem.simulator(), problem.settings()));
    this.problem = problem;
  }

  /** Starts to estimate a policy's values from episodes drawn from a model. */
  public static Prediction start(
      Model model, Policy policy, Estimator estimator, Settings settings) {
    return start(
        model, policy, estimator, settings, s -> settings.initialValue().orElse(Double.NaN));
  }

  /**
   * Starts from an initial value for each state, NaN where there is none. A method that averages
   * returns has no use for them.
   */
  public static Prediction start(
      Model model,
      Policy policy,
      Estimator estimator,
      Settings settings,
      IntToDoubleFunction guesses) {
    Simulator simulator = Simulator.of(model);
    Policy played =
        estimator.offPolicy()
            ? settings.behaviour().orElseGet(() -> Policy.uniform(model))
            : policy;
    Rollout rollout = MarkovChain.rollout(model, played, simulator);
    if (estimator.offPolicy()) {
      requireCoverage(model, policy, played);
    }
    ActionValues ratios = (s, a) -> policy.probability(s, a) / played.probability(s, a);
    Bounds bounds = simulator.bounds().under(model, policy);
    Prediction prediction =
        start(new PredictionProblem(simulator, rollout, ratios, bounds, estimator, settings));
    for (int state = 0; state < model.states(); state++) {
      if (!model.terminal(state)) {
        prediction.guess(state, guesses.applyAsDouble(state));
      }
    }
    return prediction;
  }

  private static void requireCoverage(Model model, Policy target, Policy behaviour) {
    target.requireFits(model);
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        if (target.probability(s, a) > 0 && behaviour.probability(s, a) == 0) {
          throw new InvalidModelException(
              "the behaviour policy never takes "
                  + model.actionName(s, a)
                  + " in "
                  + model.stateName(s)
                  + ", and the target policy does, so importance sampling cannot value it");
        }
      }
    }
  }

  /** Starts to estimate a behaviour's values in any simulator. */
  public static Prediction start(
      Simulator simulator, Behaviour behaviour, Estimator estimator, Settings settings) {
    Rollout rollout = Rollout.of(simulator, behaviour);
    return start(
        new PredictionProblem(
            simulator, rollout, (s, a) -> 1, simulator.bounds(), estimator, settings));
  }

  private static Prediction start(PredictionProblem problem) {
    Prediction prediction = problem.estimator().factory().apply(problem);
    prediction.begin();
    return prediction;
  }

  /** Takes a state's initial value, or NaN, if the method has a use for one. */
  protected void guess(int state, double value) {}

  /** Tells whether the method has a use for initial values. */
  public boolean takesGuesses() {
    return false;
  }

  /** Returns the update in one short line, for a screen. */
  public String updateRule() {
    return "v = the mean of the returns";
  }

  /** Returns ρ·π(a | s) / b(a | s). */
  protected final double timesRatio(double rho, int s, int a) {
    return capped(rho * problem.importanceRatios().q(s, a));
  }

  @Override
  protected void move(Episode episode, int moves) {
    problem.rollout().play(episode, moves, dice);
  }

  @Override
  protected final RunLength defaultLength() {
    return new RunLength(10_000, 100_000_000);
  }

  /** Returns the method. */
  public final Estimator estimator() {
    return problem.estimator();
  }

  /** Returns the statistics of the returns, if the method averages returns. */
  public Optional<ReturnTable> returns() {
    return Optional.empty();
  }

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
  public Prediction copy() {
    Prediction copy = estimator().factory().apply(problem);
    copy.copyPosition(this);
    return copy;
  }

  @Override
  public long sharedBytes() {
    return super.sharedBytes() + problem.rollout().bytes();
  }
}
