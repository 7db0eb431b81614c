package gridsweep.feature.play;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.returns.ReturnTable;
import gridsweep.solver.mc.sampling.Episode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The returns of the player's episodes, and how often each action was taken. Immutable. */
final class ReturnLog {
  private final Model model;
  private final ReturnTable returns;
  private final Map<Integer, Long> takenByPair;
  private @Nullable Policy empiricalPolicy;

  ReturnLog(Model model, Simulator simulator) {
    this(model, new ReturnTable(simulator, Estimator.FIRST_VISIT, true), Map.of());
  }

  private ReturnLog(Model model, ReturnTable returns, Map<Integer, Long> takenByPair) {
    this.model = model;
    this.returns = returns;
    this.takenByPair = takenByPair;
  }

  ReturnLog with(Episode episode) {
    ReturnTable more = returns.copy();
    more.add(episode);
    Map<Integer, Long> taken = new HashMap<>(takenByPair);
    for (int t = 0; t < episode.length(); t++) {
      taken.merge(model.pair(episode.state(t), episode.action(t)), 1L, Long::sum);
    }
    return new ReturnLog(model, more, taken);
  }

  ReturnTable returns() {
    return returns;
  }

  /** Returns the policy with the player's action frequencies; random where they have not been. */
  Policy empiricalPolicy() {
    if (empiricalPolicy == null) {
      double[] chances = new double[model.pairs()];
      takenByPair.forEach((pair, times) -> chances[pair] = (double) times);
      for (int state = 0; state < model.states(); state++) {
        int actions = model.actions(state);
        double total = 0;
        for (int action = 0; action < actions; action++) {
          total += chances[model.pair(state, action)];
        }
        for (int action = 0; action < actions; action++) {
          int pair = model.pair(state, action);
          chances[pair] = total == 0 ? 1.0 / actions : chances[pair] / total;
        }
      }
      empiricalPolicy = Policy.of(model, chances);
    }
    return empiricalPolicy;
  }
}
