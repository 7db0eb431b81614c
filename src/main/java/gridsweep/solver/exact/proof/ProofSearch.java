package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.ChangeRange;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.IterativeMethod.StopReason;
import gridsweep.solver.exact.iteration.Residual;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.linear.HighPrecisionSystem;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Advances a method on a reduced model until its values are proved, or cannot be. */
public final class ProofSearch {
  /** An exact advantage takes about a microsecond for each outcome. */
  private static final int MOST_REFINED_OUTCOMES = 4_000_000;

  private final Model model;
  private final int terms;
  private final Tolerance tolerance;
  private final WorkMeter meter;
  private final @Nullable Potential potential;

  /** The name of the method that found some values, the best proof of them, and how it ended. */
  public record ProofResult(String method, Certificate proof, boolean gaveUp) {}

  public ProofSearch(Model model, int terms, Tolerance tolerance, WorkMeter meter) {
    this(model, terms, tolerance, meter, null);
  }

  public ProofSearch(
      Model model, int terms, Tolerance tolerance, WorkMeter meter, @Nullable Potential potential) {
    this.potential = potential;
    this.model = model;
    this.terms = terms;
    this.tolerance = tolerance;
    this.meter = meter;
  }

  /** Proves a method's own values, with the contraction bound or with weights. */
  public ProofResult cheapProofs(IterativeMethod method) {
    return advance(method, () -> Certificate.none(method.values()));
  }

  /** Proves auto's values or, where those miss the tolerance, better ones by a costlier proof. */
  public ProofResult allProofs(AutoMethod method) {
    return inHighPrecision(refined(advance(method, () -> bracket(method))));
  }

  /** The fallback gets one try, when the method first settles with no bound at all. */
  private ProofResult advance(IterativeMethod method, Supplier<Certificate> fallback) {
    WeightedNormProof weights = new WeightedNormProof(model, terms, meter, potential);
    double target = firstTarget(method);
    double before = Double.POSITIVE_INFINITY;
    ProofResult other = null;
    // Going on would drop factors that are at hand, so those get a try first.
    boolean factored = method instanceof AutoMethod auto && auto.factors().isPresent();
    for (; ; factored = false) {
      StopReason status = factored ? StopReason.PAUSED : method.advance(target);
      double[] values = method.values();
      Residual residual = method.residual(terms).orElseGet(() -> Residual.of(model, values, terms));
      double change = residual.largest();
      if (!Double.isFinite(change)) {
        throw overflow(values);
      }
      double allowed = tolerance.of(values);
      String name = method.name();
      Certificate proof = weights.byResidual(values, residual, method.horizon());
      if (proof.bound() > allowed && method instanceof AutoMethod auto) {
        proof = auto.factors().map(lu -> ChainProof.prove(model, values, lu)).orElse(proof);
      }
      if (proof.bound() > allowed) {
        proof = weights.improve(proof, values, residual, allowed, method);
      }
      meter.proved(proof.bound());
      boolean settled = status == StopReason.SETTLED;
      boolean stuck =
          settled
              ? target == 0 || (residual.nearRounding() && change >= before / 2)
              : residual.negligible() && change >= 0.9 * before;
      boolean over = status == StopReason.GAVE_UP || stuck || proof.bound() <= allowed;
      boolean exact =
          settled || over || (name.equals(AutoMethod.ELIMINATION) && BracketProof.suits(model));
      if (exact && other == null && Double.isInfinite(proof.bound())) {
        Certificate second = fallback.get();
        other = new ProofResult(method.name(), second, false);
        over |= second.meets(tolerance);
      }
      if (over) {
        return other != null && other.proof.bound() < proof.bound()
            ? other
            : new ProofResult(name, proof, status == StopReason.GAVE_UP);
      }
      if (settled) {
        double shrink = Double.isFinite(proof.bound()) ? 0.9 * allowed / proof.bound() : 0.01;
        target = Math.min(target, change) * Math.min(shrink, 0.9);
      }
      before = change;
    }
  }

  private double firstTarget(IterativeMethod method) {
    if (tolerance.absolute() || !(method instanceof AutoMethod)) {
      return IterativeMethod.firstTarget(model, 0.99 * tolerance.error());
    }
    // The last digit of a tiny model costs next to nothing. In a larger one, half of the tolerance
    // is left for refining flat values.
    return model.totalOutcomes() <= AutoMethod.TINY
        ? 0
        : IterativeMethod.firstTarget(model, 0.49 * tolerance.error());
  }

  private Certificate bracket(AutoMethod method) {
    if (!BracketProof.suits(model)) {
      return Certificate.none(method.values());
    }
    method.eliminate(ExactPolicyIteration.budget(model));
    double[] values = method.values();
    return new BracketProof(model, values, terms, meter)
        .prove(tolerance.of(values), method.policyFactors());
  }

  /**
   * Iterative refinement, for large values whose bound is too loose from rounding alone. Their
   * errors are the optimal values of the model that pays each action its exact advantage. That
   * model's numbers are small, so they can be proved, and then taken off.
   */
  private ProofResult refined(ProofResult attempt) {
    double bound = attempt.proof.bound();
    if (attempt.proof.meets(tolerance) || Double.isInfinite(bound) || attempt.gaveUp) {
      return attempt;
    }
    double[] values = attempt.proof.values();
    double allowed = tolerance.of(values);
    double lastDigit = Math.ulp(ChangeRange.largestValue(values) + bound);
    if (lastDigit > allowed / 2 || model.totalOutcomes() > MOST_REFINED_OUTCOMES) {
      return attempt;
    }
    Model errors = model.withRewards(s -> true, HighPrecisionSystem.advantages(model, values));
    AutoMethod method = new AutoMethod(errors, meter);
    if (attempt.method.equals(AutoMethod.ELIMINATION)) {
      method.eliminate(Long.MAX_VALUE);
    }
    Certificate error =
        new ProofSearch(errors, terms, new Tolerance(allowed - lastDigit, true), meter)
            .cheapProofs(method)
            .proof;
    double[] better = new double[values.length];
    Arrays.setAll(better, s -> values[s] + error.values()[s]);
    Certificate proof = new Certificate(better, error.bound() + lastDigit, error.actions());
    return new ProofResult(attempt.method, attempt.proof.orBetter(proof), false);
  }

  private ProofResult inHighPrecision(ProofResult attempt) {
    if (attempt.proof.meets(tolerance)) {
      return attempt;
    }
    double[] values = attempt.proof.values();
    Certificate proof = HighPrecisionProof.prove(model, values, tolerance.of(values), meter);
    return Double.isFinite(proof.bound())
        ? new ProofResult(AutoMethod.HIGH_PRECISION, proof, false)
        : attempt;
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
