package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import java.util.BitSet;
import java.util.Optional;

/**
 * Looks for a loop whose mean reward is at least 0, in a model at γ = 1 with no free loop.
 *
 * <p>Whatever the values h, a loop's mean reward is the mean of its actions' advantages q − h. So a
 * loop of actions with no negative advantage is one that we seek. Solving the game in which the
 * player may stop at any time either shows such a loop, or ends on values that give no action a
 * positive advantage; and then there is no other.
 */
final class EndlessReward {
  /** A mean this small against the numbers summed is 0, as with 0.1 + 0.2 − 0.3. */
  private static final double ZERO = 1e-13;

  private EndlessReward() {}

  /** An action on a loop that gains, or else breaks even. */
  record Loop(int state, int action, boolean gains) {
    NoAnswerException refusal(Model model, int named) {
      String through = "a loop through state " + model.stateName(named);
      return new NoAnswerException(
          named,
          gains
              ? "at gamma 1 the values grow without bound: "
                  + through
                  + " gains reward for ever; use a gamma below 1"
              : "at gamma 1 the total reward never settles: the gains and losses on "
                  + through
                  + " cancel out; use a gamma below 1");
    }
  }

  static Optional<Loop> find(Model model, Effort effort) {
    if (!Rewards.anyAction(model, (s, a) -> Rewards.mayGain(model, s, a))) {
      return Optional.empty();
    }
    ActionGraph loops = new ActionGraph(model, (s, a) -> true);
    int[] component = loops.keepLoops();
    BitSet suspect = new BitSet();
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        if (loops.keeps(s, a) && Rewards.mayGain(model, s, a)) {
          suspect.set(component[s]);
        }
      }
    }
    if (suspect.isEmpty()) {
      return Optional.empty();
    }
    ActionGraph.Filter inPlay = (s, a) -> loops.keeps(s, a) && suspect.get(component[s]);
    Model game = new Submodel(model, inPlay, s -> s, s -> suspect.get(component[s]), r -> r).model;
    Method method = new Auto(game, effort);
    Optional<Loop> loop = among(model, inPlay, new double[model.states()]);
    boolean solved = false;
    while (loop.isEmpty() && !solved) {
      solved = method.advance(0) != Method.Stage.PAUSED;
      double[] values = method.values();
      solved |= Residual.of(game, values, game.mostOutcomes()).nearRounding();
      loop = among(model, inPlay, values);
    }
    return loop;
  }

  private static Optional<Loop> among(Model model, ActionGraph.Filter inPlay, double[] values) {
    Advantage advantage = new Advantage(model, values, 0);
    ActionGraph even =
        new ActionGraph(model, (s, a) -> inPlay.accepts(s, a) && sign(advantage, s, a) >= 0);
    even.keepLoops();
    Optional<Loop> found = Optional.empty();
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        if (even.keeps(s, a) && sign(advantage, s, a) > 0) {
          return Optional.of(new Loop(s, a, true));
        }
        if (even.keeps(s, a) && found.isEmpty()) {
          found = Optional.of(new Loop(s, a, false));
        }
      }
    }
    return found;
  }

  private static int sign(Advantage advantage, int state, int action) {
    double gain = advantage.of(state, action);
    return Math.abs(gain) <= ZERO * advantage.scale(state) ? 0 : gain > 0 ? 1 : -1;
  }
}
