package gridsweep.check.trace.rule;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The Bellman backup with one slip in it, or with {@link UpdateSlip#NONE}. Only {@code
 * DONE_IGNORED} asks the values for a terminal's entry, or for that of {@link Model#END}.
 */
public record FaultyBellman(Model model, UpdateSlip slip) {
  /** The slips that change the backup of a state's value. */
  public static final List<UpdateSlip> SLIPS =
      List.of(
          UpdateSlip.LAST_OUTCOME,
          UpdateSlip.LAST_ACTION,
          UpdateSlip.LAST_TERM,
          UpdateSlip.SUM_NOT_RESET,
          UpdateSlip.ADDED_TO_OLD,
          UpdateSlip.OWN_STATE,
          UpdateSlip.OWN_STATE_ALWAYS,
          UpdateSlip.REWARD_OUTSIDE,
          UpdateSlip.VALUE_OUTSIDE,
          UpdateSlip.NO_PROBABILITY,
          UpdateSlip.MEAN_OF_OUTCOMES,
          UpdateSlip.GAMMA_ON_REWARD,
          UpdateSlip.GAMMA_ON_REWARD_ONLY,
          UpdateSlip.GAMMA_TWICE,
          UpdateSlip.GAMMA_MISSING,
          UpdateSlip.NO_REWARD,
          UpdateSlip.NO_FUTURE,
          UpdateSlip.DONE_IGNORED,
          UpdateSlip.LAST_REWARD_LOST,
          UpdateSlip.MEAN_FOR_MAX,
          UpdateSlip.MIN_FOR_MAX,
          UpdateSlip.ARGMAX_FOR_MAX,
          UpdateSlip.MAX_FROM_ZERO,
          UpdateSlip.SUM_OF_ACTIONS,
          UpdateSlip.MAX_FOR_POLICY,
          UpdateSlip.POLICY_IGNORED,
          UpdateSlip.WHOLE_NUMBERS,
          UpdateSlip.ALIASED_SUM);

  public double q(IntToDoubleFunction values, int state, int action) {
    double q = 0;
    int outcomes = model.outcomes(state, action);
    boolean last = slip == UpdateSlip.LAST_OUTCOME || slip == UpdateSlip.LAST_TERM;
    for (int o = last ? outcomes - 1 : 0; o < outcomes; o++) {
      q += term(values, state, action, o);
    }
    return q;
  }

  /** Returns a non-terminal state's new value: the policy's mean q, or with no policy the max. */
  public double value(IntToDoubleFunction values, @Nullable ActionValues policy, int state) {
    if (slip == UpdateSlip.ALIASED_SUM && policy != null) {
      return summedInPlace(values, policy, state);
    }
    double[] q = new double[model.actions(state)];
    for (int a = 0; a < q.length; a++) {
      q[a] = q(values, state, a) + (slip == UpdateSlip.SUM_NOT_RESET && a > 0 ? q[a - 1] : 0);
    }
    return stored(combine(q, policy, state), values.applyAsDouble(state));
  }

  /** Returns what the table holds after a backup. */
  double stored(double backup, double old) {
    return switch (slip) {
      case ADDED_TO_OLD -> old + backup;
      case WHOLE_NUMBERS -> (double) (long) backup;
      default -> backup;
    };
  }

  double combine(double[] q, @Nullable ActionValues policy, int state) {
    if (policy == null || slip == UpdateSlip.MAX_FOR_POLICY || slip == UpdateSlip.SUM_OF_ACTIONS) {
      return slip.max(q, q.length);
    }
    double value = 0;
    boolean last = slip == UpdateSlip.LAST_ACTION || slip == UpdateSlip.LAST_TERM;
    for (int a = last ? q.length - 1 : 0; a < q.length; a++) {
      double weight = slip == UpdateSlip.POLICY_IGNORED ? 1.0 / q.length : policy.q(state, a);
      value += weight > 0 ? weight * q[a] : 0;
    }
    return value;
  }

  private double term(IntToDoubleFunction values, int state, int action, int outcome) {
    int next = model.next(state, action, outcome);
    double p = model.probability(state, action, outcome);
    boolean done = model.ends(next) && slip != UpdateSlip.DONE_IGNORED;
    double r =
        done && slip == UpdateSlip.LAST_REWARD_LOST ? 0 : model.reward(state, action, outcome);
    double ahead = done ? 0 : values.applyAsDouble(next);
    double gamma = model.gamma();
    return switch (slip) {
      case OWN_STATE -> p * (r + gamma * (done ? 0 : values.applyAsDouble(state)));
      case OWN_STATE_ALWAYS -> p * (r + gamma * values.applyAsDouble(state));
      case REWARD_OUTSIDE -> r + p * gamma * ahead;
      case VALUE_OUTSIDE -> p * r + gamma * ahead;
      case NO_PROBABILITY -> r + gamma * ahead;
      case MEAN_OF_OUTCOMES -> (r + gamma * ahead) / model.outcomes(state, action);
      default -> p * slip.target(r, gamma, ahead);
    };
  }

  private double summedInPlace(IntToDoubleFunction values, ActionValues policy, int state) {
    double[] sum = {0};
    IntToDoubleFunction aliased = s -> s == state ? sum[0] : values.applyAsDouble(s);
    for (int a = 0; a < model.actions(state); a++) {
      for (int o = 0; o < model.outcomes(state, a); o++) {
        sum[0] += policy.q(state, a) * term(aliased, state, a, o);
      }
    }
    return sum[0];
  }
}
