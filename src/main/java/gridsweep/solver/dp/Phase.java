package gridsweep.solver.dp;

/** What a backup does. Value iteration always improves, and evaluation never does. */
public enum Phase {
  /** Takes the policy's mean over the actions. */
  EVALUATE,
  /** Takes the best action. */
  IMPROVE
}
