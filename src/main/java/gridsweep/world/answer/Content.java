package gridsweep.world.answer;

/** What a learner's file holds. */
public enum Content {
  VALUES,
  POLICY
}
