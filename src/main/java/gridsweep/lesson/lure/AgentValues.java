package gridsweep.lesson.lure;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import java.util.function.IntToDoubleFunction;

/**
 * One agent's optimal values under some tokens. A search solves thousands of worlds that differ by
 * one token, so each is solved by asynchronous value iteration from the values of the one before.
 */
final class AgentValues {
  private static final double SETTLED = 1e-8;

  /** Actions this close count as tied, which is well above what {@link #SETTLED} leaves open. */
  private static final double TIE = 1e-5;

  private final LurePuzzle puzzle;
  private final Model model;
  private final double gamma;

  /** The expected reward of each pair of a state and an action, tokens included. */
  private final double[] rewards;

  private final double[] values;
  private final IntToDoubleFunction table;
  private int backups;

  private AgentValues(LurePuzzle puzzle, double gamma, double[] rewards, double[] values) {
    this.puzzle = puzzle;
    this.gamma = gamma;
    this.rewards = rewards;
    this.values = values;
    model = puzzle.world().model();
    table = state -> values[state];
  }

  static AgentValues withoutTokens(LurePuzzle puzzle, double gamma) {
    Model model = puzzle.world().model();
    AgentValues solved =
        new AgentValues(puzzle, gamma, new double[model.pairs()], new double[model.states()]);
    boolean[] stale = new boolean[model.states()];
    for (int state = 0; state < stale.length; state++) {
      stale[state] = !model.terminal(state);
      for (int action = 0; action < model.actions(state); action++) {
        solved.rewards[model.pair(state, action)] = model.expectedReward(state, action);
      }
    }
    return solved.settle(stale);
  }

  AgentValues with(int cell, LureToken token) {
    AgentValues changed = new AgentValues(puzzle, gamma, rewards.clone(), values.clone());
    double bonus = puzzle.bonus(token);
    boolean[] stale = new boolean[values.length];
    for (int state : puzzle.predecessors[cell]) {
      stale[state] = true;
      for (int action = 0; state != cell && action < model.actions(state); action++) {
        for (int outcome = 0; outcome < model.outcomes(state, action); outcome++) {
          if (model.next(state, action, outcome) == cell) {
            changed.rewards[model.pair(state, action)] +=
                model.probability(state, action, outcome) * bonus;
          }
        }
      }
    }
    if (token == LureToken.COIN && model.mostOutcomes() == 1) {
      changed.values[cell] = Math.max(values[cell], changed.farmingValue(cell));
      stale[cell] = true;
    }
    return changed.settle(stale);
  }

  /**
   * Returns the value of stepping off a cell and back for ever, which backups would only creep to.
   */
  private double farmingValue(int cell) {
    double best = Double.NEGATIVE_INFINITY;
    for (int off = 0; off < model.actions(cell); off++) {
      int neighbour = model.next(cell, off, 0);
      for (int back = 0; back < model.actions(neighbour); back++) {
        if (model.next(neighbour, back, 0) == cell) {
          double round =
              rewards[model.pair(cell, off)] + gamma * rewards[model.pair(neighbour, back)];
          best = Math.max(best, round / (1 - gamma * gamma));
        }
      }
    }
    return best;
  }

  /** Backs up the stale states until there are none; a change makes its predecessors stale. */
  private AgentValues settle(boolean[] stale) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int state = 0; state < stale.length; state++) {
        if (stale[state]) {
          stale[state] = false;
          double value = backup(state);
          if (Math.abs(value - values[state]) > SETTLED) {
            values[state] = value;
            changed = true;
            for (int predecessor : puzzle.predecessors[state]) {
              stale[predecessor] = true;
            }
          }
        }
      }
    }
    return this;
  }

  private double backup(int state) {
    backups++;
    double best = Double.NEGATIVE_INFINITY;
    for (int action = model.actions(state) - 1; action >= 0; action--) {
      double q = q(state, action);
      best = q > best ? q : best;
    }
    return best;
  }

  private double q(int state, int action) {
    return rewards[model.pair(state, action)]
        + gamma * Bellman.meanNext(model, table, state, action);
  }

  double value(int state) {
    return values[state];
  }

  int[] bestActions(int state) {
    return Ties.best(model, this::q, state, TIE);
  }

  /** Returns the work that it took to solve. */
  int backups() {
    return backups;
  }
}
