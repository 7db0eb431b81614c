package gridsweep.check.trace.rule;

/** The usual slips in writing an update. */
public enum UpdateSlip {
  NONE(""),
  LAST_OUTCOME("an = is written for += in the sum over outcomes, so only the last one counts"),
  LAST_ACTION("an = is written for += or max over the actions, so only the last one counts"),
  LAST_TERM("an = is written for +=, so only the last outcome of the last action counts"),
  SUM_NOT_RESET("the sum is not set back to 0 between actions"),
  ADDED_TO_OLD("a += is written for =, so the backup is added to the old value"),
  OWN_STATE("V[s] is read for V[s′]: the state's own entry, not the next state's"),
  OWN_STATE_ALWAYS("V[s] is read for V[s′]: the state's own entry, not the next state's"),
  REWARD_OUTSIDE("the reward is outside the probability: r + p·γ·V for p·(r + γ·V)"),
  VALUE_OUTSIDE("the next value is outside the probability: p·r + γ·V for p·(r + γ·V)"),
  NO_PROBABILITY("the outcomes are summed without their probabilities"),
  MEAN_OF_OUTCOMES("the outcomes are averaged evenly, not by their probabilities"),
  GAMMA_ON_REWARD("γ is on the reward too: γ·(r + V) for r + γ·V"),
  GAMMA_ON_REWARD_ONLY("γ is on the reward instead of on what follows: γ·r + V for r + γ·V"),
  GAMMA_TWICE("γ is applied twice"),
  GAMMA_MISSING("γ is missing"),
  OTHER_GAMMA("the discount is another"),
  NO_REWARD("the reward is left out"),
  NO_FUTURE("only the reward counts, and nothing that follows it"),
  DONE_IGNORED("done is ignored: a terminal's entry is read, where 0 belongs"),
  LAST_REWARD_LOST("the reward is dropped when the episode ends"),
  MEAN_FOR_MAX("the mean over the actions is taken for the max"),
  MIN_FOR_MAX("the min over the actions is taken for the max"),
  ARGMAX_FOR_MAX("argmax is taken for max: the best action's number, not its value"),
  MAX_FROM_ZERO("the max starts from 0, so it is never negative"),
  SUM_OF_ACTIONS("the actions are summed, with no max and no policy to weigh them"),
  MAX_FOR_POLICY(
      "the max is taken (Q-learning's or value iteration's target), not the policy's action"),
  POLICY_IGNORED("the actions are averaged evenly, whatever the policy"),
  SAME_ACTION("Q[s′, a] is read, with the action just taken"),
  SARSA_TARGET("the target is SARSA's: the next action's value, not the max"),
  OTHER_NEXT_ACTION("the action in the target is not the one that is taken next"),
  OLD_NOT_SUBTRACTED("the old value is not subtracted: Q += α·target"),
  ASSIGNED_STEP("an = is written for +=: Q = α·(target − Q)"),
  WRONG_SIGN("the step has the wrong sign: it moves away from the target"),
  OLD_OUTSIDE_ALPHA("α is not on the old value: Q += α·target − Q"),
  OTHER_ALPHA("the step size is another"),
  WHOLE_NUMBERS("the table holds integers, so every fraction is cut off"),
  ALIASED_ROWS("the table's rows are aliased: they are all one list, as [[0] * n] * m makes"),
  ALIASED_SUM("the tables are aliased: the sum is built in the entry that it also reads"),
  ALIASED_LINES("the logged tables are aliased: every line shows the same one"),
  OLD_TABLE_KEPT("every sweep reads the first table: the new one never replaces it"),
  LAST_VISIT("the last visit counts, not the first, as with a visited set on the backward pass"),
  EVERY_VISIT("every visit counts, not only the first"),
  FIRST_VISIT("only the first visit counts, not every one"),
  DISCOUNT_FROM_START("rewards are discounted from the episode's start, not from the visit"),
  FORWARD_RETURN("the return is summed forwards, so it holds the rewards before the visit"),
  WHOLE_RETURN("every state gets the return of the whole episode"),
  OWN_REWARD_MISSED("the return is used before the step's own reward is added"),
  RETURN_NOT_RESET("the return is not set back to 0 between episodes"),
  LATEST_RETURN("the latest return replaces the value, instead of being averaged in"),
  ASSIGNED_SUM("an = is written for += in the sum of returns"),
  SUM_OF_RETURNS("the returns are summed, and never divided by their count"),
  COUNT_OF_EPISODES("the mean divides by the number of episodes, not by the entry's own returns"),
  COUNT_FROM_ONE("the count of returns is one too large");

  private final String description;

  UpdateSlip(String description) {
    this.description = description;
  }

  /** Returns a clause for a sentence. */
  public String description() {
    return description;
  }

  /** Returns r + γ·ahead, as this slip has it. */
  double target(double reward, double gamma, double ahead) {
    return switch (this) {
      case GAMMA_ON_REWARD -> gamma * (reward + ahead);
      case GAMMA_ON_REWARD_ONLY -> gamma * reward + ahead;
      case GAMMA_TWICE -> reward + gamma * gamma * ahead;
      case GAMMA_MISSING -> reward + ahead;
      case NO_REWARD -> gamma * ahead;
      case NO_FUTURE -> reward;
      default -> reward + gamma * ahead;
    };
  }

  /** Returns the largest of a state's q values, as this slip has it. */
  double max(double[] q, int count) {
    int best = 0;
    double sum = 0;
    double min = q[0];
    for (int a = 0; a < count; a++) {
      best = q[a] > q[best] ? a : best;
      min = q[a] < min ? q[a] : min;
      sum += q[a];
    }
    return switch (this) {
      case MEAN_FOR_MAX -> sum / count;
      case MIN_FOR_MAX -> min;
      case ARGMAX_FOR_MAX -> best;
      case MAX_FROM_ZERO -> Math.max(0, q[best]);
      case SUM_OF_ACTIONS -> sum;
      case LAST_ACTION, LAST_TERM -> q[count - 1];
      default -> q[best];
    };
  }
}
