package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.concurrent.CancellationException;

/**
 * Runs a {@link Prediction} or a {@link Control} and returns it for reading.
 *
 * <pre>{@code
 * double value = MonteCarlo.estimate(model, policy).value(state);
 * int action = MonteCarlo.learn(model).action(state);
 * }</pre>
 *
 * <p>Interrupting the thread ends a run with a {@link CancellationException}. Read {@link
 * Sampler#notes} for what cuts mean for the results.
 */
public final class MonteCarlo {
  private static final long STEPS_BETWEEN_REPORTS = 1 << 18;

  private MonteCarlo() {}

  /** Estimates a policy's values by first-visit Monte Carlo, from 10,000 episodes. */
  public static Prediction estimate(Model model, Policy policy) {
    return estimate(model, policy, Estimator.FIRST_VISIT, Settings.DEFAULT);
  }

  /** Estimates a policy's values from episodes drawn from a model. */
  public static Prediction estimate(
      Model model, Policy policy, Estimator estimator, Settings settings) {
    return run(Prediction.start(model, policy, estimator, settings));
  }

  /** Estimates a behaviour's values in any simulator. */
  public static Prediction estimate(
      Simulator simulator, Behaviour behaviour, Estimator estimator, Settings settings) {
    return run(Prediction.start(simulator, behaviour, estimator, settings));
  }

  /** Learns a policy by certainty equivalence, from episodes drawn from a model. */
  public static Control learn(Model model) {
    return learn(Simulator.of(model), Learner.CERTAINTY_EQUIVALENCE, Settings.DEFAULT);
  }

  /** Learns a policy in any simulator. */
  public static Control learn(Simulator simulator, Learner learner, Settings settings) {
    return run(Control.start(simulator, learner, settings));
  }

  private static <S extends Sampler> S run(S sampler) {
    Settings settings = sampler.settings();
    long episodes = settings.episodes().orElse(sampler.defaultLength().episodes());
    while (sampler.rounds() < episodes && !sampler.finished()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("Interrupted after " + sampler.rounds() + " episodes.");
      }
      double spent = (double) stepsThatCount(sampler) / sampler.defaultLength().steps();
      if (spent >= 1 && sampler.stepsInRound() == 0) {
        if (settings.episodes().isPresent() || sampler instanceof Prediction) {
          sampler.stopEarly();
        }
        break;
      }
      sampler.advance(STEPS_BETWEEN_REPORTS, spent >= 1 ? 1 : episodes - sampler.rounds());
      double share = Math.min(1, Math.max(spent, (double) sampler.rounds() / episodes));
      settings
          .progress()
          .accept(new Settings.RunProgress(sampler.rounds(), sampler.steps(), share));
    }
    sampler.throwIfFailed(episodes);
    sampler.catchUp();
    return sampler;
  }

  /**
   * Returns the steps that count against the default length. A given number of episodes is run in
   * full, unless a prediction keeps cutting them at a default limit that is too short for an
   * interval.
   */
  private static long stepsThatCount(Sampler sampler) {
    if (sampler.settings().episodes().isEmpty()) {
      return sampler.steps();
    }
    boolean futile =
        sampler instanceof Prediction
            && sampler.settings().maxSteps().isEmpty()
            && !sampler.limit.safe();
    return futile ? sampler.cutEpisodes() * sampler.maxSteps() : 0;
  }
}
