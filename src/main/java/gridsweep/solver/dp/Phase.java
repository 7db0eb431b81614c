package gridsweep.solver.dp;

/** The two kinds of sweep in policy iteration. */
public enum Phase {
  /** Takes the policy's mean over the actions. */
  EVALUATE,
  /** Takes the best action. */
  IMPROVE
}
