package gridsweep.solver.mc;

import gridsweep.solver.Policy;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * How to sample. Start from {@link #DEFAULT}; what is left empty is chosen by the method.
 *
 * @param seed the same seed gives the same run
 * @param episodes how many episodes {@link MonteCarlo} runs
 * @param maxSteps the move at which an episode is cut
 * @param epsilon a fixed chance of a random move, instead of one that falls
 * @param alpha a fixed step size; the methods that weigh returns by importance do not use one
 * @param epsilonDecay ε for each episode, unless it is fixed
 * @param alphaDecay α for each update, unless it is fixed
 * @param initialValue where every estimate starts; a plain mean of returns replaces it at once
 * @param planningSteps the remembered moves that Dyna-Q replays after each real one
 * @param behaviour the policy that an off-policy estimator plays; by default, the random one
 * @param histograms whether a prediction keeps a histogram of each state's returns
 * @param progress called by {@link MonteCarlo} every few milliseconds, on the caller's thread
 */
public record Settings(
    long seed,
    OptionalLong episodes,
    OptionalInt maxSteps,
    OptionalDouble epsilon,
    OptionalDouble alpha,
    Optional<Decay> epsilonDecay,
    Optional<Decay> alphaDecay,
    OptionalDouble initialValue,
    int planningSteps,
    Optional<Policy> behaviour,
    boolean histograms,
    Consumer<RunProgress> progress) {
  /** The highest step limit: an episode is held in memory, at 16 bytes a move. */
  public static final int MOST_STEPS = 10_000_000;

  /** Seed 1, and everything else chosen by the method. */
  public static final Settings DEFAULT =
      new Settings(
          1,
          OptionalLong.empty(),
          OptionalInt.empty(),
          OptionalDouble.empty(),
          OptionalDouble.empty(),
          Optional.empty(),
          Optional.empty(),
          OptionalDouble.empty(),
          5,
          Optional.empty(),
          false,
          progress -> {});

  /**
   * How far a run has come.
   *
   * @param episodes episodes finished
   * @param steps moves made
   * @param share of the whole run, from 0 to 1
   */
  public record RunProgress(long episodes, long steps, double share) {}

  /** Checks that every number is in its range. */
  public Settings {
    episodes.ifPresent(n -> require(n >= 1, "The number of episodes must be at least 1", n));
    maxSteps.ifPresent(
        n ->
            require(
                n >= 1 && n <= MOST_STEPS, "The step limit must be from 1 to " + MOST_STEPS, n));
    epsilon.ifPresent(e -> require(e >= 0 && e <= 1, "Epsilon must be from 0 to 1", e));
    require(planningSteps >= 0, "The planning steps must be at least 0", planningSteps);
    alpha.ifPresent(a -> require(a > 0 && a <= 1, "Alpha must be above 0 and at most 1", a));
  }

  private static void require(boolean holds, String rule, Number given) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ", not " + given + ".");
    }
  }

  /** Returns these settings with another seed. */
  public Settings withSeed(long seed) {
    return changed(copy -> copy.seed = seed);
  }

  /** Returns these settings with a number of episodes. */
  public Settings withEpisodes(long count) {
    return changed(copy -> copy.episodes = OptionalLong.of(count));
  }

  /** Returns these settings with a step limit. A cut is never taken for the end of the task. */
  public Settings withMaxSteps(int limit) {
    return changed(copy -> copy.maxSteps = OptionalInt.of(limit));
  }

  /** Returns these settings with a fixed chance of a random move. */
  public Settings withEpsilon(double chance) {
    return changed(copy -> copy.epsilon = OptionalDouble.of(chance));
  }

  /** Returns these settings with your own decay of ε. */
  public Settings withEpsilon(Decay decay) {
    return changed(copy -> copy.epsilonDecay = Optional.of(decay));
  }

  /** Returns these settings with a fixed step size. */
  public Settings withAlpha(double stepSize) {
    return changed(copy -> copy.alpha = OptionalDouble.of(stepSize));
  }

  /** Returns these settings with your own decay of α. */
  public Settings withAlpha(Decay decay) {
    return changed(copy -> copy.alphaDecay = Optional.of(decay));
  }

  /** Returns these settings with an initial value for every state or pair. */
  public Settings withInitialValue(double value) {
    return changed(copy -> copy.initialValue = OptionalDouble.of(value));
  }

  /** Returns these settings with a number of planning steps. */
  public Settings withPlanningSteps(int count) {
    return changed(copy -> copy.planningSteps = count);
  }

  /** Returns these settings with a behaviour policy. */
  public Settings withBehaviour(Policy policy) {
    return changed(copy -> copy.behaviour = Optional.of(policy));
  }

  /** Returns these settings with histograms of the returns, which slow a prediction down. */
  public Settings withHistograms() {
    return changed(copy -> copy.histograms = true);
  }

  /** Returns these settings with a listener. */
  public Settings withProgress(Consumer<RunProgress> listener) {
    return changed(copy -> copy.progress = listener);
  }

  /** Tells whether the user has chosen α, as a number or as a decay. */
  public boolean choosesAlpha() {
    return alpha.isPresent() || alphaDecay.isPresent();
  }

  private Settings changed(Consumer<MutableSettings> change) {
    MutableSettings copy = new MutableSettings(this);
    change.accept(copy);
    return new Settings(
        copy.seed,
        copy.episodes,
        copy.maxSteps,
        copy.epsilon,
        copy.alpha,
        copy.epsilonDecay,
        copy.alphaDecay,
        copy.initialValue,
        copy.planningSteps,
        copy.behaviour,
        copy.histograms,
        copy.progress);
  }

  private static final class MutableSettings {
    long seed;
    OptionalLong episodes;
    OptionalInt maxSteps;
    OptionalDouble epsilon;
    OptionalDouble alpha;
    Optional<Decay> epsilonDecay;
    Optional<Decay> alphaDecay;
    OptionalDouble initialValue;
    int planningSteps;
    Optional<Policy> behaviour;
    boolean histograms;
    Consumer<RunProgress> progress;

    MutableSettings(Settings from) {
      seed = from.seed;
      episodes = from.episodes;
      maxSteps = from.maxSteps;
      epsilon = from.epsilon;
      alpha = from.alpha;
      epsilonDecay = from.epsilonDecay;
      alphaDecay = from.alphaDecay;
      initialValue = from.initialValue;
      planningSteps = from.planningSteps;
      behaviour = from.behaviour;
      histograms = from.histograms;
      progress = from.progress;
    }
  }
}
