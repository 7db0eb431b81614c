package gridsweep.feature.analysis;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.PolicyIteration;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * One policy of policy iteration, with its exact values.
 *
 * @param changed the states whose action differs from the round before
 */
public record PolicyRound(Policy policy, Solution values, BitSet changed) {
  static final int MOST = 60;

  /** Improves a policy until no action can be beaten, or for {@link #MOST} rounds. */
  static List<PolicyRound> from(Model model, Policy first) {
    List<PolicyRound> rounds = new ArrayList<>();
    Optional<PolicyRound> next = Optional.of(evaluated(model, first, new BitSet()));
    while (next.isPresent()) {
      rounds.add(next.get());
      next = rounds.size() < MOST ? next.get().improved() : Optional.empty();
    }
    return List.copyOf(rounds);
  }

  private static PolicyRound evaluated(Model model, Policy policy, BitSet changed) {

    return new PolicyRound(
        policy, DynamicProgramming.evaluate(model, policy, Options.precise(model)), changed);
  }

  private Optional<PolicyRound> improved() {
    Model model = values.model();
    int[] actions = new int[model.states()];
    BitSet changes = new BitSet();
    for (int s = 0; s < actions.length; s++) {
      int[] best = values.actions(s);
      actions[s] = PolicyIteration.improvedAction(policy, s, best);
      changes.set(s, best.length > 0 && policy.probability(s, actions[s]) < 1);
    }
    return changes.isEmpty()
        ? Optional.empty()
        : Optional.of(evaluated(model, Policy.deterministic(model, actions), changes));
  }

  /** Returns the actions that the policy may take in a state. */
  public int[] actions(int state) {
    return Actions.taken(values.model(), policy, state);
  }
}
