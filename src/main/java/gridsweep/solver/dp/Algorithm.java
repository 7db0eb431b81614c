package gridsweep.solver.dp;

import java.util.Locale;

/** The methods of Sutton and Barto's chapter 4. */
public enum Algorithm {
  /** Finds the values of one policy. */
  EVALUATION,
  /** Backs up each state with its best action. */
  VALUE_ITERATION,
  /** Evaluates a policy to ε, then makes it greedy, until no action changes. */
  POLICY_ITERATION,
  /** Alternates one sweep of value iteration with k − 1 that evaluate its greedy policy. */
  MODIFIED_POLICY_ITERATION;

  /** Returns the name that users type, such as {@code value-iteration}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
