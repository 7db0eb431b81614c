package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A textbook method and its settings.
 *
 * @param algorithm the method
 * @param order the order of its backups
 * @param policy the policy to evaluate, or policy iteration's first; null for the random policy
 * @param evaluationSweeps k of modified policy iteration, counting the sweep that improves
 * @param theta an evaluation phase ends after a sweep whose largest change is at most this
 * @param seed the seed of the random order
 */
public record Plan(
    Algorithm algorithm,
    Order order,
    @Nullable Policy policy,
    int evaluationSweeps,
    double theta,
    long seed) {
  /** Checks the settings. */
  public Plan {
    Objects.requireNonNull(algorithm, "algorithm");
    Objects.requireNonNull(order, "order");
    if (evaluationSweeps < 1) {
      throw new IllegalArgumentException("k must be at least 1, not " + evaluationSweeps);
    }
    if (!(theta >= 0)) {
      throw new IllegalArgumentException("theta must be at least 0, not " + theta);
    }
  }

  /** Returns a plan with the random policy, k = 5, θ = 1e-9 and seed 0. */
  public static Plan of(Algorithm algorithm, Order order) {
    return new Plan(algorithm, order, null, 5, 1e-9, 0);
  }

  /** Returns this plan with the policy to evaluate, or to begin policy iteration with. */
  public Plan withPolicy(Policy first) {
    return new Plan(algorithm, order, first, evaluationSweeps, theta, seed);
  }

  Plan withoutPolicy() {
    return new Plan(algorithm, order, null, evaluationSweeps, theta, seed);
  }

  /** Returns the plan's policy, or else the random one. */
  Policy policyFor(Model model) {
    Policy chosen = policy == null ? Policy.uniform(model) : policy;
    chosen.requireFits(model);
    return chosen;
  }

  /** Returns this plan with another k. */
  public Plan withEvaluationSweeps(int k) {
    return new Plan(algorithm, order, policy, k, theta, seed);
  }

  /** Returns this plan with another θ. */
  public Plan withTheta(double change) {
    return new Plan(algorithm, order, policy, evaluationSweeps, change, seed);
  }

  /** Returns this plan with another seed. */
  public Plan withSeed(long number) {
    return new Plan(algorithm, order, policy, evaluationSweeps, theta, number);
  }
}
