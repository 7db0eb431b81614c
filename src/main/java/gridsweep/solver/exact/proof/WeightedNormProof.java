package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.Traps;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.ChangeRange;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.Residual;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.linear.PolicyEquations;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the error with a weight w ≥ 0 for each state, such as the expected steps to the end. It
 * serves at γ = 1, and near it, where the contraction bound is infinite or too loose.
 *
 * <p>Call w − γ·E[w next] an action's <em>decrease</em>. If every action's advantage is at most α ×
 * its decrease, no backup raises v + α·w, so the true values lie below that. If each state has an
 * action with a positive decrease and an advantage of at least −β × its decrease, those actions
 * surely end and earn at least v − β·w.
 */
final class WeightedNormProof {
  private static final int ATTEMPTS = 4;

  /** In a count as large as this, one step is lost in rounding. */
  private static final double MOST_STEPS = 1e15;

  /** With more steps than this, the bound is seldom tight, and a bracket is the better proof. */
  private static final double MOST_STEPS_BEFORE_BRACKET = 1e12;

  private final Model model;
  private final int terms;
  private final WorkMeter meter;
  private final @Nullable Potential potential;
  private double @Nullable [] steps;
  private boolean tooManySteps;
  private boolean triedAtRounding;

  WeightedNormProof(Model model, int terms, WorkMeter meter, @Nullable Potential potential) {
    this.potential = potential;
    this.model = model;
    this.terms = terms;
    this.meter = meter;
  }

  /**
   * Returns the bounds that need only the residual ε. Errors add up over 1 / (1 − γ) steps, or over
   * the horizon. And where every step costs at least c > ε, w = −v decreases by at least c − ε.
   * With a potential h, the same holds of the shaped costs and w = h − v.
   */
  Certificate byResidual(double[] values, Residual residual, double horizon) {
    double error = residual.largest() + residual.rounding();
    double bound = residual.bound(model.gamma());
    if (Double.isFinite(horizon)) {
      bound = Math.min(bound, error * horizon * (1 + 1e-12));
    } else if (model.gamma() == 1 && model.totalOutcomes() > AutoMethod.TINY) {
      double cost = potential == null ? model.leastCost() : potential.leastCost();
      double decrease = cost - residual.rounding() - error;
      if (decrease > 0) {
        bound = error / decrease * largestCost(values) * (1 + 1e-12);
      }
    }
    return new Certificate(values, bound, null);
  }

  /** Returns the largest of those weights, or infinity if one is below 0. */
  private double largestCost(double[] values) {
    double largest = 0;
    for (int s = 0; s < values.length; s++) {
      double value = potential == null ? values[s] : values[s] - potential.heights()[s];
      if (!(value <= 0)) {
        return Double.POSITIVE_INFINITY;
      }
      largest = -value > largest ? -value : largest;
    }
    return largest;
  }

  /** Tries weights that are at hand, and then expected steps. */
  Certificate improve(
      Certificate known,
      double[] values,
      Residual residual,
      double tolerance,
      IterativeMethod method) {
    Certificate best = known;
    if (enough(best, residual, tolerance)) {
      return best;
    }
    // No action that is further behind than this can matter to a bound that is smaller.
    double reach = Math.max(tolerance, 1e4 * (residual.largest() + residual.rounding()));
    Contenders near =
        new Contenders(model, values, reach, residual.rounding(), method.shortlists().orElse(null));
    // With few ties, the steps of the policy that was factored may do for all of them.
    if (method instanceof AutoMethod auto && near.first(values.length) <= 2L * values.length) {
      best = best.orBetter(auto.policyFactors().map(lu -> weighted(near, steps(lu))).orElse(best));
      if (best.bound() <= tolerance) {
        return best;
      }
    }
    best = best.orBetter(weighted(near, distancesBelowCeiling(values)));
    if (steps != null && best.bound() > tolerance) {
      best = best.orBetter(weighted(near, steps));
    }
    if (enough(best, residual, tolerance)
        || (residual.largest() > tolerance && !residual.nearRounding())) {
      return best;
    }
    double fewestSteps = ChangeRange.largestValue(values) / model.largestReward();
    boolean futile =
        Double.isFinite(best.bound()) && residual.largest() * fewestSteps > 10 * tolerance;
    // After too many steps, one more try is worth it: when rounding alone widens the choice of
    // actions.
    futile |= tooManySteps && (triedAtRounding || !residual.nearRounding());
    triedAtRounding |= !futile && residual.nearRounding();

    boolean stiff = method.name().equals(AutoMethod.ELIMINATION);
    return futile ? best : best.orBetter(bySteps(near, residual, stiff));
  }

  /** A bound above the tolerance is enough for now if more sweeps will bring it down. */
  private static boolean enough(Certificate proof, Residual residual, double tolerance) {
    return proof.bound() <= tolerance
        || (Double.isFinite(proof.bound()) && !residual.nearRounding());
  }

  private Certificate weighted(Contenders near, double[] weights) {
    Certificate proof = weightedAmong(near, weights);
    return Double.isInfinite(proof.bound()) || proof.bound() <= near.margin()
        ? proof
        : weightedAmong(near.within(Double.POSITIVE_INFINITY), weights);
  }

  private Certificate weightedAmong(Contenders near, double[] weights) {
    double[] values = near.values();
    Advantage advantage = new Advantage(model, values, terms);
    Advantage weight = new Advantage(model, weights, terms);
    int[] actions = new int[values.length];
    double alpha = 0;
    double alphaLimit = Double.POSITIVE_INFINITY;
    double beta = 0;
    double heaviest = 0;
    for (int s = 0; s < values.length; s++) {
      double best = Double.NEGATIVE_INFINITY;
      double loss = model.terminal(s) ? 0 : Double.POSITIVE_INFINITY;
      for (int i = near.first(s); i < near.first(s + 1); i++) {
        int a = near.action(i);
        double gain = advantage.of(s, a);
        double most = gain + advantage.error();
        double decrease = -weight.drift(s, a) - weight.error();
        if (decrease > 0) {
          alpha = Math.max(alpha, most / decrease);
          if (gain > best) {
            best = gain;
            loss = (advantage.error() - gain) / decrease;
            actions[s] = a;
          }
        } else if (most > 0 || decrease < 0) {
          alphaLimit = Math.min(alphaLimit, most > 0 ? -1 : most / decrease);
        }
      }
      beta = Math.max(beta, weights[s] >= 0 ? loss : Double.POSITIVE_INFINITY);
      heaviest = Math.max(heaviest, weights[s]);
    }
    double bound = Math.max(alpha, beta) * heaviest * (1 + 1e-12);
    return alpha <= alphaLimit && Double.isFinite(bound)
        ? new Certificate(values, bound, actions)
        : Certificate.none(values);
  }

  private double[] steps(PolicyEquations factors) {
    double[] ones = new double[model.states()];
    Arrays.setAll(ones, s -> model.terminal(s) ? 0 : 1);
    return factors.values(ones);
  }

  /** Where every step costs something, good actions raise the value, so these weights decrease. */
  private double[] distancesBelowCeiling(double[] values) {
    double highest = 0;
    for (double value : values) {
      highest = Math.max(highest, value);
    }
    double ceiling = 2 * highest + (model.largestReward() > 0 ? model.largestReward() : 1);
    double[] weights = new double[values.length];
    Arrays.setAll(weights, s -> model.terminal(s) ? 0 : ceiling - values[s]);
    return weights;
  }

  /** Weighs each state by the most steps that near-optimal actions can be expected to take. */
  private Certificate bySteps(Contenders known, Residual residual, boolean eliminate) {
    Certificate proof = Certificate.none(known.values());
    Contenders near = known;
    double margin = 2 * (residual.largest() + residual.rounding());
    double widest = Math.max(2 * margin, 1e9 * residual.rounding());
    for (int i = 0; i < ATTEMPTS && margin <= widest && Double.isInfinite(proof.bound()); i++) {
      near = near.within(margin);
      Optional<double[]> longest = mostSteps(near, margin, eliminate);
      if (longest.isEmpty()) {
        break;
      }
      steps = longest.get();
      proof = weighted(near, steps);
      double most = Math.max(4, ChangeRange.largestValue(steps));
      tooManySteps |= most > MOST_STEPS;
      margin *= most;
    }
    return proof;
  }

  /** Solves the model of the actions within a margin of the best, in which every step pays 1. */
  private Optional<double[]> mostSteps(Contenders near, double margin, boolean eliminate) {
    Model counting = near.counting(margin, terms);
    if (model.gamma() == 1 && !Traps.mayStayForEver(counting).isEmpty()) {
      ActionGraph loops = new ActionGraph(counting, (s, a) -> true);
      loops.keepEndComponents();
      if (!loops.isEmpty()) {
        return Optional.empty();
      }
    }
    AutoMethod method = new AutoMethod(counting, meter);
    // Small values that take very many steps lie on plateaus, which a bracket is made for.
    boolean plateaus =
        BracketProof.suits(model)
            && ChangeRange.largestValue(near.values()) < 1e3 * model.largestReward();
    double most = plateaus ? MOST_STEPS_BEFORE_BRACKET : MOST_STEPS;
    method.stopAbove(most);
    if (eliminate) {
      // The steps solve much the same equations as the values, so they need the same method.
      method.eliminate(0.1, ExactPolicyIteration.budget(model));
    }
    boolean done = method.residual(terms).filter(left -> left.largest() <= 0.1).isPresent();
    BooleanSupplier tooMany =
        () ->
            method.name().equals(AutoMethod.ELIMINATION)
                && ChangeRange.largestValue(method.values()) > most;
    while (!done
        && !tooMany.getAsBoolean()
        && method.advance(0.1) == IterativeMethod.StopReason.PAUSED) {
      Residual left = Residual.of(counting, method.values(), terms);
      if (left.largest() <= 0.1 || left.negligible() || left.rounding() > 1) {
        break;
      }
    }
    tooManySteps |= tooMany.getAsBoolean();
    return tooMany.getAsBoolean() ? Optional.empty() : Optional.of(method.values());
  }
}
