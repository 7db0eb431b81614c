package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A {@link Sweeper}'s policy, and when it turns from evaluating to improving and back. */
final class Phases {
  private final Model model;
  private final Plan plan;
  private final int[] actions;
  private final BitSet changed;
  private @Nullable Policy policy;
  private Phase phase;
  private int improvements;
  private long sweepsOfPolicy;
  private boolean evaluated;
  private double changeToBeat = Double.POSITIVE_INFINITY;
  private long sweepsWithoutGain;

  Phases(Model model, Plan plan) {
    this.model = model;
    this.plan = plan;
    Algorithm algorithm = plan.algorithm();
    if (algorithm != Algorithm.VALUE_ITERATION) {
      policy = plan.policy() == null ? Policy.uniform(model) : plan.policy();
      policy.requireFits(model);
    }
    phase =
        algorithm == Algorithm.EVALUATION || algorithm == Algorithm.POLICY_ITERATION
            ? Phase.EVALUATE
            : Phase.IMPROVE;
    actions = new int[alternates() ? model.states() : 0];
    changed = new BitSet();
  }

  Phases(Phases other) {
    model = other.model;
    plan = other.plan;
    actions = other.actions.clone();
    changed = (BitSet) other.changed.clone();
    policy = other.policy;
    phase = other.phase;
    improvements = other.improvements;
    sweepsOfPolicy = other.sweepsOfPolicy;
    evaluated = other.evaluated;
    changeToBeat = other.changeToBeat;
    sweepsWithoutGain = other.sweepsWithoutGain;
  }

  Phase phase() {
    return phase;
  }

  @Nullable Policy policy() {
    return policy;
  }

  /** Returns the policy that backups average over now, or null when they maximise. */
  @Nullable Policy averaged() {
    return phase == Phase.EVALUATE ? policy : null;
  }

  /** Tells whether backups choose a policy's actions now. */
  boolean choosing() {
    return phase == Phase.IMPROVE && alternates();
  }

  int improvements() {
    return improvements;
  }

  BitSet changed() {
    return changed;
  }

  /** Makes a state's action greedy. The old one stays unless it is beaten, so ties never cycle. */
  void choose(int state, ActionValues q) {
    int[] best = Ties.best(model, q, state, 0);
    int choice = best.length == 0 ? 0 : best[0];
    boolean kept = false;
    for (int a : best) {
      if (policy != null && policy.probability(state, a) == 1) {
        choice = a;
        kept = true;
      }
    }
    actions[state] = choice;
    changed.set(state, !kept);
  }

  /** Takes note that a value was changed out of turn. */
  void disturbed() {
    evaluated = false;
  }

  /** Moves on after a sweep, and tells whether the algorithm has finished. */
  boolean endSweep(double largestChange) {
    if (!alternates()) {
      return largestChange == 0;
    }
    boolean modified = plan.algorithm() == Algorithm.MODIFIED_POLICY_ITERATION;
    boolean improved = phase == Phase.IMPROVE;
    if (improved) {
      policy = Policy.deterministic(model, actions);
      improvements++;
      sweepsOfPolicy = 0;
      changeToBeat = Double.POSITIVE_INFINITY;
      phase = Phase.EVALUATE;
      if (changed.isEmpty() && (modified ? largestChange == 0 : evaluated)) {
        return true;
      }
    }
    sweepsOfPolicy++;
    evaluated = !improved && largestChange <= plan.epsilon();
    if (evaluated
        || (modified && sweepsOfPolicy >= plan.evaluationSweeps())
        || (!improved && stalled(largestChange))) {
      phase = Phase.IMPROVE;
    }
    return false;
  }

  /**
   * At γ = 1 the values of a policy that never ends fall for ever, and its evaluation must stop.
   */
  private boolean stalled(double largestChange) {
    if (largestChange < changeToBeat) {
      changeToBeat = largestChange * (model.gamma() == 1 ? 0.9999 : 1);
      sweepsWithoutGain = 0;
    }
    return ++sweepsWithoutGain > model.nonTerminalStates() + 10L;
  }

  private boolean alternates() {
    return plan.algorithm() == Algorithm.POLICY_ITERATION
        || plan.algorithm() == Algorithm.MODIFIED_POLICY_ITERATION;
  }
}
