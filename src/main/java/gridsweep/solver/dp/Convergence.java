package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.dp.Approximator.Stage;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/** Advances an {@link Approximator} on a reduced model until its values are proved or cannot be. */
final class Convergence {
  /**
   * Up to this many states, the high-precision proof is affordable where the bracket would be
   * tried.
   */
  private static final int SMALL = 5_000;

  private final Model model;
  private final int terms;
  private final Options options;
  private final Effort effort;

  /** Values, who found them, and the best proof of them. */
  static final class Result {
    final String method;
    final double[] values;
    final Certificate proof;
    final boolean gaveUp;

    private Result(String method, double[] values, Certificate proof, boolean gaveUp) {
      this.method = method;
      this.values = values;
      this.proof = proof;
      this.gaveUp = gaveUp;
    }
  }

  Convergence(Model model, int terms, Options options, Effort effort) {
    this.model = model;
    this.terms = terms;
    this.options = options;
    this.effort = effort;
  }

  /** Returns the first Bellman residual to aim for, given the error that is wanted. */
  static double firstTarget(Model model, double error) {
    return error * (model.gamma() < 1 ? 1 - model.gamma() : 1e-3);
  }

  /** Returns a method's own values. */
  Result of(Approximator method) {
    return of(method, Optional::empty);
  }

  /** Returns auto's values, or better ones from a costlier proof where those miss the tolerance. */
  Result byAnyMeans(Auto method) {
    return widened(refined(of(method, () -> bracketed(method))));
  }

  /** The rescue gets one try, when the method first settles with no bound at all. */
  private Result of(Approximator method, Supplier<Optional<Result>> rescue) {
    Prover prover = new Prover(model, terms, effort);
    // On a tiny model, going on to the last digit costs next to nothing.
    boolean lastDigit =
        !options.absolute() && method instanceof Auto && model.totalOutcomes() <= Auto.SMALL;
    double target = lastDigit ? 0 : firstTarget(model, 0.99 * options.tolerance());
    double before = Double.POSITIVE_INFINITY;
    boolean tried = false;
    Optional<Result> rescued = Optional.empty();
    while (true) {
      Stage stage = method.advance(target);
      double[] values = method.values();
      double tolerance = options.toleranceFor(values);
      Certificate proof = prover.prove(method, values, tolerance);
      double residual = proof.residual().largest();
      if (!Double.isFinite(residual)) {
        throw overflow(values);
      }
      effort.proved(proof.bound());
      boolean settled = stage == Stage.SETTLED;
      boolean proved = proof.bound() <= tolerance;
      boolean stuck =
          settled
              ? target == 0 || (proof.residual().nearRounding() && residual >= before / 2)
              : proof.residual().negligible() && residual >= 0.9 * before;
      boolean over = stage == Stage.GAVE_UP || stuck || proved;
      Result result = new Result(method.name(), values, proof, stage == Stage.GAVE_UP);
      if ((settled || over) && !tried && Double.isInfinite(proof.bound())) {
        tried = true;
        rescued = rescue.get();
        over |= rescued.filter(other -> other.proof.bound() <= tolerance).isPresent();
      }
      if (over) {
        return rescued.filter(other -> other.proof.bound() < proof.bound()).orElse(result);
      }
      if (settled) {
        double shrink = Double.isFinite(proof.bound()) ? 0.9 * tolerance / proof.bound() : 0.01;
        target = Math.min(target, residual) * Math.min(shrink, 0.9);
      }
      before = residual;
    }
  }

  private Optional<Result> bracketed(Auto method) {
    if (model.gamma() < 1 || model.states() <= SMALL || !Elimination.fits(model)) {
      return Optional.empty();
    }
    method.eliminate(Bracket.budget(model));
    double[] values = method.values();
    return new Bracket(model, values, terms, effort)
        .prove(options.toleranceFor(values))
        .map(proof -> new Result(method.name(), values, proof, false));
  }

  /** Where rounding alone keeps a bound too wide, solves for the error and takes it off. */
  private Result refined(Result result) {
    double bound = result.proof.bound();
    double tolerance = options.toleranceFor(result.values);
    if (bound <= tolerance || Double.isInfinite(bound) || result.gaveUp) {
      return result;
    }
    double[] values = result.values;
    double lastDigit = Math.ulp(Changes.between(values, values).largestValue() + bound);
    if (lastDigit > tolerance / 2 || !Remainder.affordable(model)) {
      return result;
    }
    Model remainder = Remainder.of(model, values);
    Auto method = new Auto(remainder, effort);
    if (result.method.equals(Auto.ELIMINATION)) {
      method.eliminateFrom(new double[values.length]);
    }
    Result error =
        new Convergence(remainder, terms, options.withTolerance(tolerance - lastDigit), effort)
            .of(method);
    double[] better = new double[values.length];
    Arrays.setAll(better, s -> values[s] + error.values[s]);
    Certificate proof =
        new Certificate(
            result.proof.residual(), error.proof.bound() + lastDigit, error.proof.actions());
    return proof.bound() < bound ? new Result(result.method, better, proof, false) : result;
  }

  /** Where doubles gave no proof, tries wider numbers. */
  private Result widened(Result result) {
    double tolerance = options.toleranceFor(result.values);
    if (result.proof.bound() <= tolerance
        || !WideIteration.mayHelp(model, result.values, tolerance)) {
      return result;
    }
    WideIteration wide = new WideIteration(model, result.values);
    return wide.prove(tolerance, result.proof.residual(), effort)
        .map(proof -> new Result("wide-elimination", wide.values(), proof, false))
        .orElse(result);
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
