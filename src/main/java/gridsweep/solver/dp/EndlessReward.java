package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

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

  /** As a share of the largest reward. */
  private static final double FINE = 1e-8;

  private final Model model;
  private final ActionGraph.Filter inPlay;
  private final Effort effort;

  private EndlessReward(Model model, ActionGraph.Filter inPlay, Effort effort) {
    this.model = model;
    this.inPlay = inPlay;
    this.effort = effort;
  }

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

  /** What a game showed, its last values, and the largest advantage that it may have left. */
  private record Ending(Optional<Loop> loop, Supplier<double[]> values, double doubt) {}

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
    return new EndlessReward(model, inPlay, effort).search();
  }

  /**
   * Where the player may stop anywhere, the states that go on spread only a step at a time. So at
   * first the player may stop only before a reward, as every loop that we seek has one. That game
   * can have values so large that a loss looks like 0, so it settles only the clear cases: no loop,
   * or one that still gains after a fine.
   */
  private Optional<Loop> search() {
    double fine = FINE * model.largestReward();
    Ending quick = play(this::beforeReward, 0);
    if (quick.loop.isEmpty() && quick.doubt < fine) {
      return Optional.empty();
    }
    return among(play(this::beforeReward, fine).values.get(), 1)
        .or(() -> play(s -> anyAction(s, inPlay), 0).loop);
  }

  private boolean beforeReward(int state) {
    return anyAction(state, (s, a) -> inPlay.accepts(s, a) && Rewards.mayGain(model, s, a));
  }

  private boolean anyAction(int state, ActionGraph.Filter test) {
    return IntStream.range(0, model.actions(state)).anyMatch(a -> test.accepts(state, a));
  }

  private Ending play(IntPredicate mayStop, double fine) {
    Model game = new Submodel(model, inPlay, s -> s, mayStop, r -> r - fine).model;
    Approximator method = new Auto(game, effort);
    Ending ending =
        new Ending(among(new double[model.states()], 0), () -> new double[model.states()], 0);
    for (boolean solved = false; ending.loop.isEmpty() && !solved; ) {
      solved = method.advance(0) != Approximator.Stage.PAUSED;
      double[] values = method.values();
      Residual residual = Residual.of(game, values, game.mostOutcomes());
      solved |= residual.nearRounding();
      ending = new Ending(among(values, 0), () -> values, residual.largest() + residual.rounding());
    }
    return ending;
  }

  private Optional<Loop> among(double[] values, int leastSign) {
    Advantage advantage = new Advantage(model, values, 0);
    ActionGraph even =
        new ActionGraph(
            model, (s, a) -> inPlay.accepts(s, a) && sign(advantage, s, a) >= leastSign);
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
