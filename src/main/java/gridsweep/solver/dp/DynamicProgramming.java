package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.exact.Problem;

/**
 * Solves a model, or evaluates a policy on it, with a proved bound on the error.
 *
 * <pre>{@code
 * Solution best = DynamicProgramming.solve(model);
 * double value = best.value("home");
 * }</pre>
 *
 * <p>At γ = 1 a value is the expected total reward. Circling for ever on zero rewards is worth 0,
 * and an unavoidable chance of endless loss is worth −∞. Interrupting the thread ends any of these
 * methods with a {@link java.util.concurrent.CancellationException}.
 */
public final class DynamicProgramming {
  private DynamicProgramming() {}

  /**
   * Returns the optimal values and actions, as exact as {@link Options#DEFAULT} says, by the
   * fastest way.
   *
   * @throws NoAnswerException if γ is 1 and some loop gains, or breaks even on non-zero rewards
   */
  public static Solution solve(Model model) {
    return solve(model, Options.DEFAULT);
  }

  /**
   * Returns the optimal values.
   *
   * @throws NoAnswerException if γ is 1 and some loop gains, or breaks even on non-zero rewards
   */
  public static Solution solve(Model model, Options options) {
    Plan plan = options.plan();
    if (plan == null) {
      plan = Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS);
    } else if (plan.algorithm() == Algorithm.EVALUATION) {
      return evaluate(
          model, plan.policy() == null ? Policy.uniform(model) : plan.policy(), options);
    }
    return run(Problem.solving(model), plan, options);
  }

  /**
   * Returns a policy's values, as exact as {@link Options#DEFAULT} says, by the fastest way.
   *
   * @throws NoAnswerException if γ is 1 and the policy stays on a loop that gains or breaks even
   */
  public static Solution evaluate(Model model, Policy policy) {
    return evaluate(model, policy, Options.DEFAULT);
  }

  /**
   * Returns a policy's values.
   *
   * @throws NoAnswerException if γ is 1 and the policy stays on a loop that gains or breaks even
   */
  public static Solution evaluate(Model model, Policy policy, Options options) {
    Plan given = options.plan();
    Plan plan =
        given == null
            ? Plan.of(Algorithm.EVALUATION, Order.SYNCHRONOUS)
            : Plan.of(Algorithm.EVALUATION, given.order()).withSeed(given.seed());
    return run(Problem.evaluating(model, policy), plan, options);
  }

  /**
   * Returns a policy's values by solving its linear system. That is exact up to rounding, but on a
   * large, well-connected model slower than {@link #evaluate}.
   *
   * @throws NoAnswerException if γ is 1 and the policy stays on a loop that gains or breaks even
   */
  public static Solution evaluateExactly(Model model, Policy policy) {
    Problem problem = Problem.evaluating(model, policy);
    return new Solution(model, Options.DEFAULT.solver(problem).byElimination(), null);
  }

  private static Solution run(Problem problem, Plan plan, Options options) {
    if (options.plan() == null && options.sweeps().isEmpty()) {
      return new Solution(problem.model(), options.solver(problem).byAuto(), null);
    }
    Policy policy = problem.policy();
    Plan full = policy == null ? plan : plan.withPolicy(policy);
    // A policy numbers the actions of the model as given, not those of a reduced one.
    return SweepSolver.solve(
        problem,
        model -> Sweeper.start(model, model.equals(problem.model()) ? full : plan.withoutPolicy()),
        plan.order(),
        options);
  }
}
