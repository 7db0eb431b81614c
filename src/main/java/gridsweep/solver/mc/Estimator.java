package gridsweep.solver.mc;

import java.util.List;
import java.util.Locale;

/** A way to estimate a fixed policy's values. */
public enum Estimator {
  /** Averages the return that follows each episode's first visit to a state. */
  FIRST_VISIT,
  /** Averages the returns that follow all visits. */
  EVERY_VISIT,
  /** Moves each estimate towards the reward plus the next state's estimate. Has no interval. */
  TD0,
  /** Wrong on purpose: "first visit" written as a visited set on the backward pass. */
  FAULTY_LAST_VISIT,
  /** Wrong on purpose: first-visit, with the step limit taken for the end of the task. */
  FAULTY_LIMIT_AS_END;

  /** The estimators that converge to the true values. */
  public static final List<Estimator> SOUND = List.of(FIRST_VISIT, EVERY_VISIT, TD0);

  /** Returns the name that users type, such as {@code first-visit}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
