package gridsweep.solver;

import java.util.List;

/**
 * The arithmetic of one backup.
 *
 * @param state the state backed up
 * @param before its value before
 * @param after its value afterwards
 * @param maximises whether it takes the largest q, rather than a policy's mean
 * @param choices one for each action of the state
 */
public record Backup(
    int state, double before, double after, boolean maximises, List<Choice> choices) {
  /**
   * One action's part in a backup.
   *
   * @param action the action
   * @param weight its chance under the policy, or NaN when the backup maximises
   * @param q the sum of probability × (reward + γ × next value) over the terms
   * @param terms one for each outcome
   */
  public record Choice(int action, double weight, double q, List<Term> terms) {}

  /**
   * One outcome's part in a backup.
   *
   * @param next the next state, or {@link Model#END}
   * @param probability the outcome's chance
   * @param reward the outcome's reward
   * @param nextValue the value read for the next state, before discounting
   */
  public record Term(int next, double probability, double reward, double nextValue) {}
}
