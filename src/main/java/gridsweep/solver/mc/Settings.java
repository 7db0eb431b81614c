package gridsweep.solver.mc;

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
 * @param alpha a fixed step size; first-visit, every-visit and off-policy do not use one
 * @param histograms whether a prediction keeps a histogram of each state's returns
 * @param progress called by {@link MonteCarlo} every few milliseconds, on the caller's thread
 */
public record Settings(
    long seed,
    OptionalLong episodes,
    OptionalInt maxSteps,
    OptionalDouble epsilon,
    OptionalDouble alpha,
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
    alpha.ifPresent(a -> require(a > 0 && a <= 1, "Alpha must be above 0 and at most 1", a));
  }

  private static void require(boolean holds, String rule, Number given) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ", not " + given + ".");
    }
  }

  /** Returns these settings with another seed. */
  public Settings withSeed(long seed) {
    return new Settings(seed, episodes, maxSteps, epsilon, alpha, histograms, progress);
  }

  /** Returns these settings with a number of episodes. */
  public Settings withEpisodes(long count) {
    return new Settings(
        seed, OptionalLong.of(count), maxSteps, epsilon, alpha, histograms, progress);
  }

  /** Returns these settings with a step limit. A cut is never taken for the end of the task. */
  public Settings withMaxSteps(int limit) {
    return new Settings(
        seed, episodes, OptionalInt.of(limit), epsilon, alpha, histograms, progress);
  }

  /** Returns these settings with a fixed chance of a random move. */
  public Settings withEpsilon(double chance) {
    return new Settings(
        seed, episodes, maxSteps, OptionalDouble.of(chance), alpha, histograms, progress);
  }

  /** Returns these settings with a fixed step size. */
  public Settings withAlpha(double stepSize) {
    return new Settings(
        seed, episodes, maxSteps, epsilon, OptionalDouble.of(stepSize), histograms, progress);
  }

  /** Returns these settings with histograms of the returns, which slow a prediction down. */
  public Settings withHistograms() {
    return new Settings(seed, episodes, maxSteps, epsilon, alpha, true, progress);
  }

  /** Returns these settings with a listener. */
  public Settings withProgress(Consumer<RunProgress> listener) {
    return new Settings(seed, episodes, maxSteps, epsilon, alpha, histograms, listener);
  }
}
