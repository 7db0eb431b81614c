package gridsweep.solver.dp;

import java.util.Locale;

/** The order in which a sweep backs up the states. */
public enum Order {
  /** Every backup reads the values of the sweep before. */
  SYNCHRONOUS,
  /** By state number, each backup reading the newest values. */
  IN_PLACE,
  /** Always the state with the largest Bellman error; equal errors go by state number. */
  PRIORITIZED,
  /** In place, from the last state to the first. */
  REVERSE,
  /** In place, in a fresh permutation each sweep. */
  RANDOM;

  /** Returns the name that users type, such as {@code in-place}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
