package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Drives a {@link Method} on the reduced model until its values are proved or cannot be. */
final class Run {
  /** A value nearer to 0 than this, and than the tolerance, would be shown as 0. */
  private static final double FAINT = 1e-6;

  /** Up to this many states, faint values are followed to their last digit. */
  private static final int AFFORDABLE = 5_000;

  private final Problem problem;
  private final double tolerance;
  private final Effort effort;
  private final Reduction reduction;
  private final Model model;
  private final List<String> notes = new ArrayList<>();

  private record Result(
      String method, Supplier<double[]> values, Certificate proof, boolean gaveUp) {}

  Run(Problem problem, Options options) {
    this(problem, new Effort(problem.model(), options.progress()), options.tolerance());
  }

  Run(Problem problem, Effort effort, double tolerance) {
    this.problem = problem;
    this.effort = effort;
    this.tolerance = tolerance;
    reduction = new Reduction(problem.control(), effort);
    model = reduction.model();
  }

  Solution auto() {
    Result result = widened(converge(new Auto(model, effort)));
    return solution(result, effort.sweeps());
  }

  /** Solves in place of a method that has spent the effort so far without a proof. */
  Solution takeOver(String method) {
    notes.add(Notes.handedOver(method, effort.sweeps()));
    return auto();
  }

  Solution exact() {
    Auto method = new Auto(model, effort);
    method.eliminate(Long.MAX_VALUE);
    Result result = widened(converge(method));
    return solution(result, effort.sweeps());
  }

  Solution textbook(Plan plan) {
    // A first policy numbers the actions of the model as given.
    boolean renumbered = !model.equals(problem.model());
    return by(
        (reduced, spent) -> new Textbook(reduced, renumbered ? plan.withoutPolicy() : plan, spent));
  }

  /** Runs a method that the user chose. Where it gets no proof, auto takes over and says so. */
  Solution by(BiFunction<Model, Effort, Method.Sweeping> choice) {
    Method.Sweeping method = choice.apply(model, effort);
    Result result = converge(method);
    if (result.proof.bound() > tolerance) {
      Result rescue = widened(converge(new Auto(model, effort)));
      if (rescue.proof.bound() <= tolerance || result.gaveUp) {
        notes.add(Notes.handedOver(method.name(), method.sweeps()));
        result = rescue;
      }
    }
    return solution(result, method.sweeps());
  }

  private Result converge(Method method) {
    return converge(method, model, tolerance);
  }

  private Result converge(Method method, Model model, double tolerance) {
    Prover prover = new Prover(model, problem.terms(), effort);
    double target = 0.99 * tolerance * (model.gamma() < 1 ? 1 - model.gamma() : 1e-3);
    double before = Double.POSITIVE_INFINITY;
    while (true) {
      Method.Stage stage = method.advance(target);
      double[] values = method.values();
      Certificate proof = prover.prove(method, values, tolerance);
      double residual = proof.residual().largest();
      if (!Double.isFinite(residual)) {
        throw overflow(values);
      }
      effort.proved(proof.bound());
      boolean settled = stage == Method.Stage.SETTLED;
      boolean proved = proof.bound() <= tolerance;
      boolean stuck =
          settled
              ? target == 0 || (proof.residual().nearRounding() && residual >= before / 2)
              : proof.residual().negligible() && residual >= 0.9 * before;
      boolean polish =
          proved
              && target > 0
              && model.equals(this.model)
              && model.states() <= AFFORDABLE
              && !faint(values).isEmpty();
      if (stage == Method.Stage.GAVE_UP || stuck || (proved && !polish)) {
        return new Result(method.name(), () -> values, proof, stage == Method.Stage.GAVE_UP);
      }
      if (settled || polish) {
        double shrink = Double.isFinite(proof.bound()) ? 0.9 * tolerance / proof.bound() : 0.01;
        target = polish ? 0 : Math.min(target, residual) * Math.min(shrink, 0.9);
      }
      before = residual;
    }
  }

  /** Where rounding alone keeps a bound too wide, solves for the error and takes it off. */
  private Result refined(Result result) {
    double bound = result.proof.bound();
    if (bound <= tolerance || Double.isInfinite(bound) || result.gaveUp) {
      return result;
    }
    double[] values = result.values.get();
    double lastDigit = Math.ulp(Moves.between(values, values).largestValue() + bound);
    if (lastDigit > tolerance / 2 || !Remainder.affordable(model)) {
      return result;
    }
    Model remainder = Remainder.of(model, values);
    Auto method = new Auto(remainder, effort);
    if (result.method.equals(Auto.ELIMINATION)) {
      method.eliminateFrom(new double[values.length]);
    }
    Result error = converge(method, remainder, tolerance - lastDigit);
    double[] better = error.values.get().clone();
    Arrays.setAll(better, s -> values[s] + better[s]);
    Certificate proof =
        new Certificate(
            result.proof.residual(), error.proof.bound() + lastDigit, error.proof.actions());
    return proof.bound() < bound ? new Result(result.method, () -> better, proof, false) : result;
  }

  /** Where doubles gave no proof, tries wider numbers. */
  private Result widened(Result rough) {
    Result result = refined(rough);
    double[] values = result.values.get();
    if (result.proof.bound() <= tolerance || !WideIteration.mayHelp(model, values, tolerance)) {
      return result;
    }
    WideIteration wide = new WideIteration(model, values);
    return wide.prove(tolerance, result.proof.residual(), effort)
        .map(proof -> new Result("wide-elimination", wide::values, proof, false))
        .orElse(result);
  }

  private Solution solution(Result result, long sweeps) {
    double bound = result.proof.bound();
    if (bound > tolerance) {
      notes.add(result.gaveUp ? Notes.gaveUp(sweeps, bound) : Notes.rounding(tolerance, bound));
    }
    if (!reduction.lost().isEmpty()) {
      notes.add(Notes.endlessLoss(model, reduction.lost()));
    }
    double[] reduced = result.values.get();
    BitSet faint = faint(reduced);
    if (!faint.isEmpty()) {
      notes.add(Notes.faint(model, faint, Math.min(FAINT, tolerance)));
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
            result.method, bound <= tolerance, bound, sweeps, effort.work(), List.copyOf(notes)));
  }

  /** Returns the states whose values are tiny because their rewards are far off or unlikely. */
  private BitSet faint(double[] values) {
    double limit = Math.min(FAINT, tolerance);
    BitSet faint = new BitSet();
    for (int s = 0; s < values.length; s++) {
      if (values[s] != 0 && Math.abs(values[s]) < limit && !cancels(s, limit)) {
        faint.set(s);
      }
    }
    return faint;
  }

  /** A 0 that is the sum of large gains and losses comes out as noise, and is not faint. */
  private boolean cancels(int s, double limit) {
    for (int a = 0; a < model.actions(s); a++) {
      if (Math.abs(model.expectedReward(s, a)) < limit) {
        return false;
      }
    }
    return true;
  }

  private NoAnswerException overflow(double[] values) {
    int state = 0;
    for (int s = 0; s < values.length; s++) {
      state = Math.abs(values[s]) <= Math.abs(values[state]) ? state : s;
    }
    return new NoAnswerException(
        state,
        "the value of state "
            + model.stateName(state)
            + " is too large for floating point; use smaller rewards");
  }
}
