package gridsweep.check.diagnosis;

import java.util.Map;

/**
 * One thing that a learner's program may have done differently.
 *
 * @param description a clause for a sentence, such as "the discount is 0.9, not 0.99"
 * @param details the numbers and names in the description, for programs
 */
public record Mistake(Kind kind, String description, Map<String, Object> details) {
  public Mistake(Kind kind, String description) {
    this(kind, description, Map.of());
  }

  /** The mistakes that can be reproduced. */
  public enum Kind {
    GAMMA,
    PARAMETER,
    LAST_TERM,
    OWN_VALUE,
    DISCOUNTED_REWARD,
    GAMMA_TWICE,
    REWARD_OUTSIDE,
    SUBOPTIMAL_POLICY,
    STOPPED_EARLY,
    OTHER_POLICY,
    SLIP_IGNORED,
    ARRANGEMENT,
    AFTER_TERMINAL,
    LAST_VISIT,
    DISCOUNT_FROM_START,
    TIME_LIMIT,
    SAMPLING_NOISE,
    ILLEGAL_ACTION,
    NEVER_ARRIVES
  }
}
