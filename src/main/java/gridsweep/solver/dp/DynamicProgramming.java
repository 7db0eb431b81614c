package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** Solves a model, or evaluates a policy on it. */
public final class DynamicProgramming {
  private DynamicProgramming() {}

  /** Returns the optimal values. */
  public static Solution solve(Model model) {
    return solve(model, Options.DEFAULT);
  }

  /** Returns the optimal values. */
  public static Solution solve(Model model, Options options) {
    Plan plan = options.plan();
    return run(
        model,
        plan == null ? Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS) : plan,
        options);
  }

  /** Returns a policy's values. */
  public static Solution evaluate(Model model, Policy policy) {
    return evaluate(model, policy, Options.DEFAULT);
  }

  /** Returns a policy's values. */
  public static Solution evaluate(Model model, Policy policy, Options options) {
    Order order = options.plan() == null ? Order.SYNCHRONOUS : options.plan().order();
    return run(model, Plan.of(Algorithm.EVALUATION, order).withPolicy(policy), options);
  }

  private static Solution run(Model model, Plan plan, Options options) {
    Sweeper sweeper = Sweeper.start(model, plan);
    while (!sweeper.finished() && sweeper.rounds() < options.sweeps().orElse(500_000)) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      sweeper.advance(Long.MAX_VALUE, 1);
    }
    double[] v = sweeper.values();
    return new Solution(
        model,
        v,
        () ->
            IntStream.range(0, v.length)
                .map(
                    s ->
                        model.terminal(s)
                            ? -1
                            : Ties.best(model, (x, a) -> Bellman.q(model, n -> v[n], x, a), s, 0)[
                                0])
                .toArray(),
        new Solution.Report(
            plan.algorithm().label(),
            sweeper.finished(),
            sweeper.finished() ? options.tolerance() : Double.POSITIVE_INFINITY,
            sweeper.rounds(),
            sweeper.work(),
            List.of()));
  }
}
