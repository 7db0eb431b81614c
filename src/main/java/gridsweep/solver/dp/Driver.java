package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Convergence.Result;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link Problem} to a {@link Solution}: reduces it, has it proved, and words the result.
 */
final class Driver {
  private final Problem problem;
  private final double tolerance;
  private final Effort effort;
  private final Reduction reduction;
  private final Model model;
  private final Convergence convergence;
  private final List<String> notes = new ArrayList<>();

  Driver(Problem problem, Options options) {
    this(problem, new Effort(problem.model(), options.progress()), options.tolerance());
  }

  Driver(Problem problem, Effort effort, double tolerance) {
    this.problem = problem;
    this.effort = effort;
    this.tolerance = tolerance;
    reduction = new Reduction(problem.control(), effort);
    model = reduction.model();
    convergence = new Convergence(model, problem.terms(), tolerance, effort);
  }

  Solution auto() {
    Result result = convergence.byAnyMeans(new Auto(model, effort));
    return solution(result, null, effort.sweeps());
  }

  /** Solves in place of a method that has spent the effort so far without a proof. */
  Solution takeOver(String method) {
    notes.add(Notes.handedOver(method, effort.sweeps()));
    return auto();
  }

  Solution exact() {
    Auto method = new Auto(model, effort);
    method.eliminate(Long.MAX_VALUE);
    Result result = convergence.byAnyMeans(method);
    return solution(result, null, effort.sweeps());
  }

  /** Runs a method that the user chose. Where it gets no proof, auto takes over and says so. */
  Solution by(BiFunction<Model, Effort, Textbook> choice) {
    Textbook method = choice.apply(model, effort);
    Result result = convergence.of(method);
    if (result.proof.bound() > tolerance) {
      Result rescue = convergence.byAnyMeans(new Auto(model, effort));
      if (rescue.proof.bound() <= tolerance || result.gaveUp) {
        notes.add(Notes.handedOver(method.name(), method.sweeps()));
        return solution(rescue, null, method.sweeps());
      }
    }
    return solution(result, method.order(), method.sweeps());
  }

  private Solution solution(Result result, @Nullable Order order, long sweeps) {
    double bound = result.proof.bound();
    if (bound > tolerance) {
      notes.add(result.gaveUp ? Notes.gaveUp(sweeps, bound) : Notes.rounding(tolerance, bound));
    }
    if (!reduction.lost().isEmpty()) {
      notes.add(Notes.endlessLoss(model, reduction.lost()));
    }
    double[] reduced = result.values;
    BitSet faint = FaintValues.among(model, reduced, tolerance);
    if (!faint.isEmpty()) {
      notes.add(Notes.faint(model, faint, FaintValues.limit(tolerance)));
    }
    double[] values = reduction.values(reduced);
    Model given = problem.model();
    Policy policy = problem.policy();
    Solution.Chooser proved = result.proof.actions();
    int[] actions = proved != null && policy == null ? reduction.actions(proved.choose()) : null;
    return new Solution(
        given,
        values,
        () -> actions != null ? actions : Choices.of(given, values, policy),
        new Solution.Report(
            result.method,
            order,
            bound <= tolerance,
            bound,
            sweeps,
            effort.work(),
            List.copyOf(notes)));
  }
}
