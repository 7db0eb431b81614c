package gridsweep.lab.episode;

import gridsweep.solver.Model;

/** How much sampling one request may do, so that long episodes cannot hang it. */
public final class MoveBudget {
  private static final long MOST_MOVES = 300_000_000;

  /** Drawing among more outcomes than this costs more than the rest of a move. */
  private static final int CHEAP_OUTCOMES = 16;

  private MoveBudget() {}

  public static long of(Model model) {
    long outcomes = model.totalOutcomes();
    return MOST_MOVES / Math.max(1, outcomes / Math.max(1, model.pairs()) / CHEAP_OUTCOMES);
  }
}
