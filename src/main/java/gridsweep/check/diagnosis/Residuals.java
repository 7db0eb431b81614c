package gridsweep.check.diagnosis;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.returns.ReturnTable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The differences between a learner's values and the expected result of one way of sampling. */
final class Residuals {
  /** Noise from fewer visits to a typical state is so large that it would explain anything. */
  private static final double FEWEST_VISITS = 100;

  /** Pure noise is seldom this many times smoother than on average. */
  private static final double SMOOTHEST = 4;

  private static final double LEAST_CORRELATION = 0.7;

  /** A state that so few episodes visit may have kept the 0 that it started with. */
  private static final double RARE = 0.02;

  private final GivenValues given;
  private final IntToDoubleFunction expected;
  private final ReturnTable returns;
  private final int played;
  private final Solution truth;
  private final List<ReturnTable> batches;
  private final Model model;
  private final Policy policy;
  private final int[] states;

  /**
   * Takes the first visits of {@code played} episodes, which tell how noisy each state is, and
   * sound estimates from batches of them.
   */
  Residuals(
      GivenValues given,
      IntToDoubleFunction expected,
      ReturnTable returns,
      int played,
      Solution truth,
      Policy policy,
      List<ReturnTable> batches) {
    this.given = given;
    this.expected = expected;
    this.returns = returns;
    this.played = played;
    this.truth = truth;
    this.batches = batches;
    model = truth.model();
    this.policy = policy;
    states = given.states().filter(s -> given.value(s) != 0 || visitShare(s) >= RARE).toArray();
  }

  double squaredError() {
    return meanSquare(this::error);
  }

  /** Returns a mean in which states count as often as they are visited. */
  double meanSquare(IntToDoubleFunction measure) {
    double visits = Arrays.stream(states).mapToDouble(this::visitShare).sum();
    return Arrays.stream(states)
            .filter(s -> visitShare(s) > 0)
            .mapToDouble(s -> visitShare(s) * Math.pow(measure.applyAsDouble(s), 2))
            .sum()
        / visits;
  }

  /** Returns the power of ten nearest to the number of episodes that leaves errors of this size. */
  long episodes() {
    return (long) Math.pow(10, Math.rint(Math.log10(1 / meanSquaredScore())));
  }

  boolean looksLikeNoise() {
    if (states.length < 3 || Arrays.stream(states).anyMatch(s -> !Double.isFinite(score(s)))) {
      return false;
    }
    double size = meanSquaredScore();
    int[] noisy =
        Arrays.stream(states).filter(s -> returns.deviation(s) > given.slack(s)).toArray();
    boolean enoughVisits = median(states, this::visitShare) / size >= FEWEST_VISITS;
    // A slip of the pen spoils a few states, and a wrong factor or offset all of them smoothly.
    boolean everywhere = median(noisy, s -> Math.abs(score(s))) >= 0.15 * Math.sqrt(size);
    return size > 0
        && enoughVisits
        && everywhere
        && correlation() >= LEAST_CORRELATION
        && isRough();
  }

  /** Errors that are much smoother than those of our own estimates hide a systematic one. */
  private boolean isRough() {
    double errors = 0;
    double roughness = 0;
    for (ReturnTable batch : batches) {
      IntToDoubleFunction error = s -> batch.visits(s) == 0 ? 0 : batch.mean(s) - truth.value(s);
      errors += meanSquare(error);
      roughness += meanSquare(s -> roughness(error, s));
    }
    return squaredError() * roughness
        <= SMOOTHEST * errors * meanSquare(s -> roughness(this::error, s));
  }

  private double visitShare(int state) {
    return (double) returns.visits(state) / played;
  }

  private double error(int state) {
    return given.value(state) - expected.applyAsDouble(state);
  }

  /** Returns the error in standard errors of a single episode; infinite if it cannot be noise. */
  private double score(int state) {
    if (returns.visits(state) < 2) {
      return given.value(state) == 0 || returns.visits(state) == 1 ? 0 : Double.NaN;
    }
    double deviation = returns.deviation(state);
    if (deviation <= given.slack(state)) {
      return Math.abs(error(state)) <= 2 * given.slack(state) ? 0 : Double.POSITIVE_INFINITY;
    }
    return error(state) * Math.sqrt(visitShare(state)) / deviation;
  }

  private double meanSquaredScore() {
    return Arrays.stream(states).mapToDouble(s -> score(s) * score(s)).average().orElse(0);
  }

  /** Returns the part of a state's error that its successors' errors do not account for. */
  private double roughness(IntToDoubleFunction error, int state) {
    IntToDoubleFunction errors =
        s -> model.terminal(s) || Double.isNaN(error.applyAsDouble(s)) ? 0 : error.applyAsDouble(s);
    return error.applyAsDouble(state)
        - Bellman.value(model, errors, policy, state)
        + Bellman.value(model, s -> 0, policy, state);
  }

  private double correlation() {
    int[] seen = Arrays.stream(states).filter(s -> visitShare(s) > 0).toArray();
    double givenMean = Arrays.stream(seen).mapToDouble(given::value).average().orElse(0);
    double expectedMean = Arrays.stream(seen).mapToDouble(expected).average().orElse(0);
    double together = 0;
    double givenSpread = 0;
    double expectedSpread = 0;
    for (int state : seen) {
      double x = given.value(state) - givenMean;
      double y = expected.applyAsDouble(state) - expectedMean;
      together += visitShare(state) * x * y;
      givenSpread += visitShare(state) * x * x;
      expectedSpread += visitShare(state) * y * y;
    }
    return together / Math.sqrt(givenSpread * expectedSpread);
  }

  private static double median(int[] states, IntToDoubleFunction measure) {
    return Arrays.stream(states)
        .mapToDouble(measure)
        .sorted()
        .skip(states.length / 2)
        .findFirst()
        .orElse(0);
  }
}
