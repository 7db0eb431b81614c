package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Work;
import gridsweep.solver.dp.Convergence.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link Problem} to a {@link Solution}: reduces it, has it proved, and words the result.
 */
final class Driver {
  private final Problem problem;
  private final Options options;
  private final Effort effort;
  private final Reduction reduction;
  private final Model model;
  private final Convergence convergence;
  private final List<String> notes = new ArrayList<>();

  Driver(Problem problem, Options options) {
    this(problem, new Effort(problem.model(), options.progress()), options);
  }

  Driver(Problem problem, Effort effort, Options options) {
    this.problem = problem;
    this.effort = effort;
    this.options = options;
    reduction = new Reduction(problem.control(), effort);
    model = reduction.model();
    convergence = new Convergence(model, problem.terms(), options, effort);
  }

  Solution auto() {
    Auto method = new Auto(model, effort);
    return finish(method, convergence.byAnyMeans(method), null);
  }

  /** Solves in place of a method that has spent the effort so far without a proof. */
  Solution takeOver(String method) {
    notes.add(Notes.handedOver(method, effort.sweeps()));
    return auto();
  }

  Solution exact() {
    Auto method = new Auto(model, effort);
    method.eliminate(Long.MAX_VALUE);
    return finish(method, convergence.byAnyMeans(method), null);
  }

  /** Runs a method that the user chose. Where it gets no proof, auto takes over and says so. */
  Solution by(BiFunction<Model, Effort, Textbook> choice) {
    Textbook method = choice.apply(model, effort);
    Result result = convergence.of(method);
    if (result.proof.bound() > options.toleranceFor(result.values)) {
      Auto auto = new Auto(model, effort);
      Result rescue = convergence.byAnyMeans(auto);
      if (rescue.proof.bound() <= options.toleranceFor(rescue.values) || result.gaveUp) {
        notes.add(Notes.handedOver(method.name(), method.sweeps()));
        return finish(auto, rescue, null);
      }
    }
    return finish(method, result, method);
  }

  /**
   * Makes the values of the method's result precise enough to choose actions by, if they are not.
   */
  private Solution finish(Approximator method, Result proved, @Nullable Textbook textbook) {
    Result result = lacksDigits(proved) ? tightened(method, proved) : proved;
    double bound = result.proof.bound();
    double tolerance = options.toleranceFor(result.values);
    long sweeps = textbook == null ? effort.sweeps() : textbook.sweeps();
    if (bound > tolerance) {
      notes.add(result.gaveUp ? Notes.gaveUp(sweeps, bound) : Notes.rounding(tolerance, bound));
    }
    if (!reduction.lost().isEmpty()) {
      notes.add(Notes.endlessLoss(model, reduction.lost()));
    }
    Work ownWork = effort.work();
    FlatRefinement refinement =
        lacksDigits(result)
            ? new FlatRefinement(
                model, result.values, bound, result.method.endsWith(Auto.ELIMINATION), effort)
            : null;
    FlatValues flat = refinement == null ? null : refinement.values(problem.model(), reduction);
    double[] rough = reduction.values(result.values);
    double[] values = flat == null ? rough : flat.values();
    if (refinement != null && textbook != null && refinement.moved()) {
      notes.add(Notes.refined(result.method));
    }
    Solution.Chooser proof = problem.policy() == null ? result.proof.actions() : null;
    int[] actions =
        proof == null
            ? null
            : reduction.actions(
                refinement == null ? proof.choose() : refinement.improve(proof.choose()));
    Solution.Report report =
        new Solution.Report(
            result.method,
            textbook == null ? null : textbook.order(),
            bound <= tolerance,
            flat == null ? bound : bound + limitShift(rough, values, tolerance - bound),
            textbook == null ? effort.sweeps() : sweeps,
            textbook == null ? effort.work() : ownWork,
            List.copyOf(notes));
    return new Solution(
        problem.model(), values, chooser(problem, values, flat, actions), report, flat);
  }

  /** Tells whether some value lies too near its flat level for the bound to compare its actions. */
  private boolean lacksDigits(Result result) {
    double bound = result.proof.bound();
    return !options.absolute()
        && bound <= options.toleranceFor(result.values)
        && FlatLevels.lackDigits(model, result.values, bound);
  }

  /**
   * Lets the method go on: to the digits that are lacking if a few more will do, and otherwise far
   * enough to leave room within the tolerance for the refinement.
   */
  private Result tightened(Approximator method, Result result) {
    double bound = result.proof.bound();
    double least = FlatLevels.leastDistance(model, result.values);
    // Tiny rewards have tiny levels, and the values must tell those apart.
    double scale = method instanceof Auto ? model.largestReward() : 1;
    double wanted =
        model.gamma() < 1 && least > 2 * bound
            ? least * FlatLevels.precision(model) / 4
            : options.toleranceFor(result.values) * Math.min(0.5, scale);
    if (wanted == 0 || wanted >= bound) {
      return result;
    }
    Result tighter =
        new Convergence(model, problem.terms(), options.withTolerance(wanted), effort).of(method);
    return tighter.proof.bound() < bound ? tighter : result;
  }

  /** Keeps refined values within reach of the proved ones, and returns how far any has moved. */
  private static double limitShift(double[] proved, double[] refined, double reach) {
    double shift = 0;
    for (int s = 0; s < proved.length; s++) {
      if (Double.isFinite(proved[s])) {
        refined[s] = Math.max(proved[s] - reach, Math.min(refined[s], proved[s] + reach));
        shift = Math.max(shift, Math.abs(refined[s] - proved[s]));
      }
    }
    return Math.min(shift, reach);
  }

  private static Solution.Chooser chooser(
      Problem problem, double[] values, @Nullable FlatValues flat, int @Nullable [] proved) {
    Model model = problem.model();
    if (flat != null) {
      return () -> flat.choose(proved, problem.policy());
    }
    return () -> proved != null ? proved : Choices.of(model, values, problem.policy());
  }
}
