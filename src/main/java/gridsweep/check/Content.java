package gridsweep.check;

/** What a learner's file holds. */
public enum Content {
  VALUES,
  POLICY
}
