package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The textbook's table after a fixed number of sweeps, and what is known of its error. */
final class FixedSweeps {
  private FixedSweeps() {}

  static Solution after(
      Problem problem, BiFunction<Model, Effort, Textbook> choice, Options options) {
    Model model = problem.model();
    Policy policy = problem.policy();
    long sweeps = options.sweeps().orElseThrow();
    Effort effort = new Effort(model, options.progress());
    Textbook method = choice.apply(model, effort);
    while (method.sweeps() < sweeps && !method.solver().finished()) {
      method.sweep();
    }
    double[] values = method.values();
    Residual residual = Residual.of(problem.control(), values, problem.terms());
    double bound = residual.bound(model.gamma());
    List<String> notes = new ArrayList<>();
    double tolerance = options.toleranceFor(values);
    Solution reached = null;
    // The residual proves nothing at γ = 1, and says nothing about the actions of flat values.
    if (model.gamma() == 1
        ? residual.largest() <= tolerance
        : bound <= tolerance && !options.absolute()) {
      try {
        Solution truth = new Driver(problem, options.withPrecision(options.tolerance() / 8)).auto();
        bound = Math.min(bound, distance(values, truth) + truth.errorBound());
        if (bound <= tolerance) {
          reached = truth;
        } else if (residual.nearRounding() && truth.converged()) {
          notes.add(Notes.settledElsewhere());
        }
      } catch (NoAnswerException e) {
        notes.add("No true values exist: " + e.getMessage() + ".");
      }
    }
    Solution.Report report =
        new Solution.Report(
            method.name(),
            method.order(),
            bound <= tolerance,
            Double.isNaN(bound) ? Double.POSITIVE_INFINITY : bound,
            sweeps,
            effort.work(),
            List.copyOf(notes));
    return reached != null
        ? reached.withValues(values, report)
        : new Solution(model, values, () -> Choices.of(model, values, policy), report);
  }

  private static double distance(double[] values, Solution truth) {
    double largest = 0;
    for (int s = 0; s < values.length; s++) {
      largest = Math.max(largest, Math.abs(values[s] - truth.value(s)));
    }
    return largest;
  }
}
