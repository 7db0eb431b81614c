package gridsweep.lab.run;

import java.util.function.IntToDoubleFunction;

/** One number for each state, and the way to show it. */
public record View(String name, String title, ViewKind kind, IntToDoubleFunction value) {
  /** The ways to show a view. */
  public enum ViewKind {
    /** Values, with arrows. */
    VALUES,
    /** The true values, with their own arrows. */
    TRUTH,
    /** The value of each action. */
    ACTION_VALUES,
    /** The actions alone. */
    POLICY,
    /** Sizes that shrink by orders of magnitude. */
    ERROR,
    /** Whole numbers. */
    COUNT
  }
}
