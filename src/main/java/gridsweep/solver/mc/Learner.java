package gridsweep.solver.mc;

import java.util.Locale;

/** A way to learn a good policy from episodes. */
public enum Learner {
  /** On-policy first-visit Monte Carlo control with ε-greedy moves. */
  MC_CONTROL,
  /** Monte Carlo control that starts with a random state and action, and is greedy from then on. */
  EXPLORING_STARTS,
  /** Learns the greedy policy from ε-greedy episodes by weighted importance sampling. */
  OFF_POLICY,
  /** On-policy temporal-difference control: the target uses the action that is taken next. */
  SARSA,
  /** Off-policy temporal-difference control: the target uses the best next action. */
  Q_LEARNING;

  /** Returns the name that users type, such as {@code q-learning}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
