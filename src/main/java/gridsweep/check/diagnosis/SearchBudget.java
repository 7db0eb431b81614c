package gridsweep.check.diagnosis;

import gridsweep.solver.Model;

/** Limits a search by the outcomes that it reads, so that its result is the same everywhere. */
final class SearchBudget {
  /** Building and solving a model costs about as much as so many sweeps of it. */
  private static final int SWEEPS_TO_BUILD = 30;

  private long left;

  SearchBudget(long outcomes) {
    left = outcomes;
  }

  void spend(long outcomes) {
    left -= outcomes;
  }

  /** Pays for building a model of this size, if there is enough left. */
  boolean spendOnBuilding(Model model) {
    spend(SWEEPS_TO_BUILD * (model.totalOutcomes() + model.pairs()));
    return !isSpent();
  }

  void limitTo(long outcomes) {
    left = Math.min(left, outcomes);
  }

  boolean isSpent() {
    return left < 0;
  }
}
