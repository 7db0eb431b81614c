package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link QIteration} for a number of sweeps, or on the reduced model until it is proved. */
final class QRun implements Method {
  private static final int MOST_SWEEPS = 2_000_000;

  private final QIteration solver;
  private final Effort effort;

  private QRun(QIteration solver, Effort effort) {
    this.solver = solver;
    this.effort = effort;
  }

  static Solution solve(Model whole, Order order, long seed, Options options) {
    Effort effort = new Effort(whole, options.progress());
    if (options.sweeps().isPresent()) {
      return new QRun(QIteration.start(whole, order, seed), effort).table(options);
    }
    Reduction reduction = new Reduction(whole, effort);
    return new QRun(QIteration.start(reduction.model(), order, seed), effort)
        .proved(whole, reduction, options.tolerance());
  }

  private Solution table(Options options) {
    long sweeps = options.sweeps().orElseThrow();
    while (solver.rounds() < sweeps && !solver.finished()) {
      solver.advanceRound(effort);
    }
    Model model = solver.model;
    double[] values = values();
    double bound = Residual.of(model, values, model.mostOutcomes()).bound(model.gamma());
    return new Solution(
        model,
        values,
        () -> Choices.of(model, values, null),
        new Solution.Report(
            name(), bound <= options.tolerance(), bound, sweeps, effort.work(), List.of()));
  }

  private Solution proved(Model whole, Reduction reduction, double tolerance) {
    Prover prover = new Prover(solver.model, whole.mostOutcomes(), effort);
    double target = tolerance * (whole.gamma() < 1 ? 1 - whole.gamma() : 1e-3);
    Stage stage;
    Certificate proof;
    do {
      stage = advance(target);
      proof = prover.prove(this, values(), tolerance);
      effort.proved(proof.bound());
      target /= 4;
    } while (proof.bound() > tolerance && stage != Stage.GAVE_UP && !solver.finished());

    double bound = proof.bound();
    List<String> notes = new ArrayList<>();
    if (bound > tolerance) {
      notes.add(
          solver.finished()
              ? Notes.rounding(tolerance, bound)
              : Notes.gaveUp(solver.rounds(), bound));
    }
    if (!reduction.lost().isEmpty()) {
      notes.add(Notes.endlessLoss(solver.model, reduction.lost()));
    }
    double[] values = reduction.values(values());
    Solution.Chooser sure = whole.gamma() == 1 ? proof.actions() : null;
    return new Solution(
        whole,
        values,
        () -> sure != null ? reduction.actions(sure.choose()) : Choices.of(whole, values, null),
        new Solution.Report(
            name(), bound <= tolerance, bound, solver.rounds(), effort.work(), List.copyOf(notes)));
  }

  @Override
  public Stage advance(double target) {
    while (solver.rounds() < MOST_SWEEPS) {
      solver.advanceRound(effort);
      if (solver.finished() || solver.largestChangeInLastSweep() <= target) {
        return Stage.SETTLED;
      }
    }
    return Stage.GAVE_UP;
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
