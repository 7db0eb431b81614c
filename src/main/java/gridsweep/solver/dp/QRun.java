package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.function.BiFunction;

/** Runs {@link QIteration} for a number of sweeps, or on the reduced model until it is proved. */
final class QRun implements Method.Sweeping {
  private final QIteration solver;
  private final Effort effort;

  private QRun(QIteration solver, Effort effort) {
    this.solver = solver;
    this.effort = effort;
  }

  static Solution solve(Model whole, Order order, long seed, Options options) {
    Problem problem = Problem.solving(whole);
    BiFunction<Model, Effort, Sweeping> start =
        (model, effort) -> new QRun(QIteration.start(model, order, seed), effort);
    return options.sweeps().isPresent()
        ? Table.after(problem, start, options)
        : new Run(problem, options).by(start);
  }

  @Override
  public Stage advance(double target) {
    while (!Sweeping.hopeless(sweeps(), solver.work().lookups())) {
      sweep();
      if (finished() || !(solver.largestChangeInLastSweep() > target)) {
        return Stage.SETTLED;
      }
    }
    return Stage.GAVE_UP;
  }

  @Override
  public void sweep() {
    solver.advanceRound(effort);
  }

  @Override
  public long sweeps() {
    return solver.rounds();
  }

  @Override
  public boolean finished() {
    return solver.finished();
  }

  @Override
  public double[] values() {
    return solver.values();
  }

  @Override
  public String name() {
    return "q-iteration";
  }
}
