package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a {@link Certificate} for values of a reduced model, trying the cheapest proofs first. */
final class Prover {
  private static final int ATTEMPTS = 4;

  /** Among counts as large as this, one step is lost in rounding. */
  private static final double MOST_STEPS = 1e15;

  private final Model model;
  private final int terms;
  private final Effort effort;
  private double @Nullable [] steps;
  private boolean tooSlow;
  private boolean triedNarrowest;

  Prover(Model model, int terms, Effort effort) {
    this.model = model;
    this.terms = terms;
    this.effort = effort;
  }

  Certificate prove(Approximator method, double[] values, double tolerance) {
    Residual residual = method.residual(terms).orElseGet(() -> Residual.of(model, values, terms));
    Certificate best = new Certificate(residual, residual.bound(model.gamma()), null);
    if (enough(best, tolerance) || !Double.isFinite(residual.largest())) {
      return best;
    }
    best = best.orBetter(Certificate.weighted(model, values, headroom(values), residual, terms));
    if (steps != null && best.bound() > tolerance) {
      best = best.orBetter(Certificate.weighted(model, values, steps, residual, terms));
    }
    if (enough(best, tolerance) || (residual.largest() > tolerance && !residual.nearRounding())) {
      return best;
    }
    boolean futile =
        Double.isFinite(best.bound()) && residual.largest() * fewestSteps(values) > 10 * tolerance;
    // Once the nearly best actions have proved too slow, only the narrowest choice is worth a try.
    futile |= tooSlow && (triedNarrowest || !residual.nearRounding());
    triedNarrowest |= !futile && residual.nearRounding();
    // One policy's steps solve a system like that of its values, so what won there will win again.
    boolean eliminate =
        method.name().equals(Auto.ELIMINATION) && model.pairs() == model.nonTerminalStates();
    return futile ? best : best.orBetter(bySteps(values, residual, eliminate));
  }

  /** Returns how many steps it takes at least to earn the largest of the values. */
  private double fewestSteps(double[] values) {
    return Changes.between(values, values).largestValue() / model.largestReward();
  }

  /** A bound that misses is still enough for now if more sweeps will bring it down. */
  private static boolean enough(Certificate certificate, double tolerance) {
    return certificate.bound() <= tolerance
        || (Double.isFinite(certificate.bound()) && !certificate.residual().nearRounding());
  }

  /** Where every step costs something, the distance below a ceiling falls with every step. */
  private double[] headroom(double[] values) {
    double highest = 0;
    for (double value : values) {
      highest = Math.max(highest, value);
    }
    double ceiling = 2 * highest + (model.largestReward() > 0 ? model.largestReward() : 1);
    double[] weights = new double[values.length];
    for (int s = 0; s < weights.length; s++) {
      weights[s] = model.terminal(s) ? 0 : ceiling - values[s];
    }
    return weights;
  }

  /** Weighs states by the longest that the nearly best actions can take to end. */
  private Certificate bySteps(double[] values, Residual residual, boolean eliminate) {
    Certificate certificate = new Certificate(residual, Double.POSITIVE_INFINITY, null);
    double margin = 2 * (residual.largest() + residual.rounding());
    double widest = Math.max(2 * margin, 1e9 * residual.rounding());
    for (int i = 0;
        i < ATTEMPTS && margin <= widest && Double.isInfinite(certificate.bound());
        i++) {
      Optional<double[]> longest = longestSteps(values, margin, eliminate);
      if (longest.isEmpty()) {
        break;
      }
      steps = longest.get();
      certificate = Certificate.weighted(model, values, steps, residual, terms);
      double most = 4;
      for (double count : steps) {
        most = Math.max(most, count);
      }
      tooSlow |= most > MOST_STEPS;
      margin *= most;
    }
    return certificate;
  }

  private Optional<double[]> longestSteps(double[] values, double margin, boolean eliminate) {
    Advantage advantage = new Advantage(model, values, terms);
    Model timed =
        new Submodel(model, (s, a) -> advantage.of(s, a) >= -margin, s -> s, s -> false, r -> 1)
            .model;
    if (model.gamma() == 1) {
      ActionGraph loops = new ActionGraph(timed, (s, a) -> true);
      loops.keepLoops();
      if (!loops.isEmpty()) {
        return Optional.empty();
      }
    }
    Auto method = new Auto(timed, effort);
    if (eliminate) {
      method.eliminate(Long.MAX_VALUE);
    }
    while (method.advance(0.1) == Approximator.Stage.PAUSED) {
      Residual left = Residual.of(timed, method.values(), terms);
      if (left.largest() <= 0.1 || left.negligible() || left.rounding() > 1) {
        break;
      }
    }
    return Optional.of(method.values());
  }
}
