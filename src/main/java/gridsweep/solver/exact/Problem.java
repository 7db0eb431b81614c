package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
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
    for (int s = 0; s < model.states(); s++) {
      chain.state();
      if (!model.terminal(s)) {
        terms = Math.max(terms, mix(model, policy, s, chain.action("")));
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
