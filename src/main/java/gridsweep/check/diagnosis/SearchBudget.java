package gridsweep.check.diagnosis;

import gridsweep.solver.Model;

/** Limits a search by the outcomes that it reads, so that its result is the same everywhere. */
final class SearchBudget {
  /** Building or solving a model costs about as much as so many sweeps of it. */
  private static final int SWEEPS_TO_BUILD = 5;

  private long left;

  SearchBudget(long outcomes) {
    left = outcomes;
  }

  void spend(long outcomes) {
    left -= outcomes;
  }

  void spendOnBuilding(Model model) {
    spend(SWEEPS_TO_BUILD * (model.totalOutcomes() + 3L * model.pairs()));
  }

  void limitTo(long outcomes) {
    left = Math.min(left, outcomes);
  }

  boolean isSpent() {
    return left < 0;
  }
}
