package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.exact.graph.Structure;
import org.jspecify.annotations.Nullable;

/**
 * A request for values. To evaluate a policy is to solve the model in which it is the only choice.
 *
 * @param model the model as given
 * @param policy the policy to evaluate, or null for the optimal values
 * @param control the model whose optimal values are the answer
 * @param terms the most terms that were summed for one action of {@code control}, which bounds
 *     rounding
 */
public record Problem(Model model, @Nullable Policy policy, Model control, int terms) {
  public static Problem solving(Model model) {
    return new Problem(model, null, model, model.mostOutcomes());
  }

  public static Problem evaluating(Model model, Policy policy) {
    policy.requireFits(model);
    ModelBuilder chain = new ModelBuilder(model.states());
    int terms = 0;
    // For each shape, and each way to act in it, the first such state plus 1.
    int[][] mixed = new int[model.shapes()][];
    for (int s = 0; s < model.states(); s++) {
      int earlier = earlierLike(model, policy, s, mixed);
      int state = s;
      if (earlier >= 0) {
        chain.stateLike(earlier, next -> Structure.counterpart(model, next, earlier, state));
      } else if (model.terminal(s)) {
        chain.state();
      } else {
        terms = Math.max(terms, mix(model, policy, s, chain.state().action("")));
      }
    }
    return new Problem(model, policy, chain.build(model.gamma(), model.names()), terms);
  }

  /** Tells whether an action may be shown as a state's own: of a policy, only its likeliest may. */
  boolean mayShow(int state, int action) {
    for (int a = 0; policy != null && a < model.actions(state); a++) {
      if (policy.probability(state, a) > policy.probability(state, action)) {
        return false;
      }
    }
    return true;
  }

  /** Returns an earlier state that has the same shape and takes the same actions, or -1. */
  private static int earlierLike(Model model, Policy policy, int s, int[][] mixed) {
    int way = policy.isUniform() ? 0 : policy.onlyAction(s);
    if (way < 0 || model.terminal(s) || model.successors(s) > Structure.FEW_SUCCESSORS) {
      return -1;
    }
    int shape = model.shape(s);
    mixed[shape] = mixed[shape] == null ? new int[model.actions(s)] : mixed[shape];
    int earlier = mixed[shape][way] - 1;
    mixed[shape][way] = earlier < 0 ? s + 1 : earlier + 1;
    return earlier;
  }

  private static int mix(Model model, Policy policy, int s, ModelBuilder chain) {
    int terms = 0;
    for (int a = 0; a < model.actions(s); a++) {
      double weight = policy.probability(s, a);
      for (int o = 0; weight > 0 && o < model.outcomes(s, a); o++) {
        chain.outcome(
            model.next(s, a, o), weight * model.probability(s, a, o), model.reward(s, a, o));
        terms++;
      }
    }
    return terms;
  }
}
