package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.Rewards;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.graph.Submodel;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.Residual;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Looks for a loop whose mean reward is at least 0, in a model at γ = 1 with no free loop.
 *
 * <p>For any values h, a loop's mean reward is the mean of its actions' advantages q − h. So a loop
 * whose advantages are all at least 0 is such a loop. To find h, solve the optimal stopping
 * problem: the same model, with the choice to stop in any state. Either its values show such a
 * loop, or they leave no advantage positive, and then no loop gains.
 */
final class EndlessRewardSearch {
  /** A mean this small against the numbers summed is 0, as with 0.1 + 0.2 − 0.3. */
  private static final double ZERO = 1e-13;

  /** As a share of the largest reward. */
  private static final double PENALTY = 1e-8;

  private final Model model;
  private final ActionGraph.Filter candidate;
  private final WorkMeter meter;

  private EndlessRewardSearch(Model model, ActionGraph.Filter candidate, WorkMeter meter) {
    this.model = model;
    this.candidate = candidate;
    this.meter = meter;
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

  /** What a stopping problem showed, its values, and the largest advantage that they may leave. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Finding(Optional<Loop> loop, double[] values, double residual) {}

  static Optional<Loop> find(Model model, WorkMeter meter) {
    ActionGraph loops = new ActionGraph(model, (s, a) -> true);
    int[] component = loops.keepEndComponents();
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
    ActionGraph.Filter candidate = (s, a) -> loops.keeps(s, a) && suspect.get(component[s]);
    return new EndlessRewardSearch(model, candidate, meter).search();
  }

  /** Tells whether an action may gain and cannot end the episode. No other is on a loop. */
  static boolean gainsWithoutRisk(Model model) {
    BitSet gainless = new BitSet();
    for (int s = 0; s < model.states(); s++) {
      boolean any = false;
      for (int a = 0; !gainless.get(model.shape(s)) && a < model.actions(s); a++) {
        boolean gains = Rewards.mayGain(model, s, a);
        if (gains && !Structure.mayEnd(model, s, a)) {
          return true;
        }
        any |= gains;
      }
      if (!any) {
        gainless.set(model.shape(s));
      }
    }
    return false;
  }

  /**
   * With a stop in every state, sweeps converge slowly. So at first the only stops are before a
   * reward, which every loop of interest has. That problem can have values so large that a loss
   * looks like 0, so it decides only the clear cases: no loop, or one that gains despite a penalty.
   */
  private Optional<Loop> search() {
    double penalty = PENALTY * model.largestReward();
    Finding quick = solveStopping(this::beforeReward, 0);
    if (quick.loop.isEmpty() && quick.residual < penalty) {
      return Optional.empty();
    }
    return loopAmong(solveStopping(this::beforeReward, penalty).values, 1)
        .or(() -> solveStopping(s -> anyAction(s, candidate), 0).loop);
  }

  private boolean beforeReward(int state) {
    return anyAction(state, (s, a) -> candidate.accepts(s, a) && Rewards.mayGain(model, s, a));
  }

  private boolean anyAction(int state, ActionGraph.Filter test) {
    for (int a = 0; a < model.actions(state); a++) {
      if (test.accepts(state, a)) {
        return true;
      }
    }
    return false;
  }

  private Finding solveStopping(IntPredicate mayStop, double penalty) {
    Model stopping = new Submodel(model, candidate, s -> s, mayStop, r -> r - penalty).model();
    IterativeMethod method = new AutoMethod(stopping, meter);
    Finding finding =
        new Finding(loopAmong(new double[model.states()], 0), new double[model.states()], 0);
    for (boolean solved = false; finding.loop.isEmpty() && !solved; ) {
      solved = method.advance(0) != IterativeMethod.StopReason.PAUSED;
      double[] values = method.values();
      Residual residual = Residual.of(stopping, values, stopping.mostOutcomes());
      solved |= residual.nearRounding();
      finding = new Finding(loopAmong(values, 0), values, residual.largest() + residual.rounding());
    }
    return finding;
  }

  private Optional<Loop> loopAmong(double[] values, int leastSign) {
    Advantage advantage = new Advantage(model, values, 0);
    ActionGraph even =
        new ActionGraph(
            model, (s, a) -> candidate.accepts(s, a) && sign(advantage, s, a) >= leastSign);
    even.keepEndComponents();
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
