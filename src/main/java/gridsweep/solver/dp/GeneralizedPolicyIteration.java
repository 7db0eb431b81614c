package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What {@link PolicyIteration} and {@link ModifiedPolicyIteration} share: a policy that is
 * evaluated and improved in turn (Sutton &amp; Barto §4.6).
 */
public abstract class GeneralizedPolicyIteration extends Sweeper {
  Phase phase;
  private Phase lastPhase;
  private Policy policy;
  private int[] chosen;
  private BitSet changed = new BitSet();
  private int improvements;
  private double deltaToBeat = Double.POSITIVE_INFINITY;
  private long sweepsWithoutProgress;

  GeneralizedPolicyIteration(Model model, Plan plan, Phase first) {
    super(model, plan);
    phase = first;
    lastPhase = first;
    policy = plan.policyFor(model);
    chosen = new int[model.states()];
  }

  /** The body of an improvement sweep's loop over the states. */
  abstract void improve(int state);

  @Override
  final void sweepState(int state) {
    if (phase == Phase.IMPROVE) {
      improve(state);
    } else {
      super.sweepState(state);
    }
  }

  /** Records a state's action in the next policy, and whether that is a change. */
  final void setAction(int state, int action) {
    chosen[state] = action;
    changed.set(state, policy.probability(state, action) < 1);
    visit(state);
  }

  /** Replaces the policy, at the end of an improvement sweep. */
  final void adoptChosenActions() {
    policy = Policy.deterministic(model, chosen);
    improvements++;
    deltaToBeat = Double.POSITIVE_INFINITY;
  }

  /**
   * Tells whether the sweeps' changes have stopped shrinking. At γ = 1, the values of a policy that
   * never ends can fall for ever, and its evaluation must be given up.
   */
  final boolean evaluationDiverges(double delta) {
    if (delta < deltaToBeat) {
      deltaToBeat = delta * (model.gamma() == 1 ? 0.9999 : 1);
      sweepsWithoutProgress = 0;
    }
    return ++sweepsWithoutProgress > model.nonTerminalStates() + 10L;
  }

  @Override
  final int batch(int most) {
    if (stepsInRound() == 0 && phase == Phase.IMPROVE) {
      changed.clear();
    }
    return super.batch(most);
  }

  @Override
  final void afterRound() {
    lastPhase = phase;
    super.afterRound();
  }

  @Override
  final @Nullable Policy evaluatedPolicy() {
    return phase == Phase.EVALUATE ? policy : null;
  }

  @Override
  final boolean visitsAll() {
    return phase == Phase.IMPROVE;
  }

  @Override
  public final Policy policy() {
    return policy;
  }

  /** Returns the phase of the next backup. */
  public final Phase phase() {
    return phase;
  }

  /** Returns the phase of the last complete sweep, or before that the first phase. */
  public final Phase lastPhase() {
    return lastPhase;
  }

  @Override
  public final int improvements() {
    return improvements;
  }

  /** Tells whether the current or last improvement changed a state's action. */
  public final boolean actionChanged(int state) {
    return changed.get(state);
  }

  /** Returns how many actions the current or last improvement changed. */
  public final int changedActions() {
    return changed.cardinality();
  }

  @Override
  public final GeneralizedPolicyIteration copy() {
    GeneralizedPolicyIteration copy = (GeneralizedPolicyIteration) super.copy();
    copy.chosen = chosen.clone();
    copy.changed = (BitSet) changed.clone();
    return copy;
  }
}
