package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import gridsweep.solver.RandomRewards;
import gridsweep.solver.mc.Bounds;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.Transition;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Draws from a model's outcomes. Only a small model gets a table. */
public final class ModelSimulator implements Simulator {
  /** With more outcomes than this, a binary search finds the one drawn sooner than a scan. */
  private static final int FEW_OUTCOMES = 16;

  private final Model model;
  private final @Nullable RandomRewards randomRewards;
  private final double[][] rowsUpTo;
  private final double[] startsUpTo;
  private final Bounds bounds;
  private final @Nullable OutcomeTable table;

  /** Prepares to draw from a model. */
  public ModelSimulator(Model model) {
    this.model = model;
    randomRewards = model.randomRewards().orElse(null);
    startsUpTo = cumulative(model.starts(), model::startProbability);
    rowsUpTo = new double[model.mostOutcomes() > FEW_OUTCOMES ? model.rows() : 0][];
    for (int s = 0; rowsUpTo.length > 0 && s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        addRow(s, a);
      }
    }
    bounds = boundsOf(model);
    table = OutcomeTable.of(model);
  }

  private void addRow(int s, int a) {
    if (model.outcomes(s, a) > FEW_OUTCOMES && rowsUpTo[model.row(s, a)] == null) {
      rowsUpTo[model.row(s, a)] = cumulative(model.outcomes(s, a), o -> model.probability(s, a, o));
    }
  }

  private static double[] cumulative(int size, IntToDoubleFunction probabilities) {
    double[] upTo = new double[size];
    for (int i = 0; i < size; i++) {
      upTo[i] = (i == 0 ? 0 : upTo[i - 1]) + probabilities.applyAsDouble(i);
    }
    return upTo;
  }

  private static int draw(double[] upTo, Dice dice) {
    double roll = dice.nextDouble();
    int found = upTo.length == 1 ? 0 : Arrays.binarySearch(upTo, roll);
    return Math.min(found < 0 ? -found - 1 : found + 1, upTo.length - 1);
  }

  /** A return is a weighted mean of last rewards and of other rewards repeated for ever. */
  private static Bounds boundsOf(Model model) {
    double leastLast = 0;
    double mostLast = 0;
    double leastOther = Math.min(0, model.randomRewards().map(RandomRewards::lowest).orElse(0.0));
    double mostOther = Math.max(0, model.randomRewards().map(RandomRewards::highest).orElse(0.0));
    boolean[] seen = new boolean[model.shapes()];
    for (int s = 0; s < model.states(); s++) {
      // Away from the end, states of one shape all pay the same.
      boolean inner = true;
      for (int slot = 0; slot < model.successors(s); slot++) {
        inner &= !model.ends(model.successor(s, slot));
      }
      int actions = inner && seen[model.shape(s)] ? 0 : model.actions(s);
      seen[model.shape(s)] |= inner;
      for (int a = 0; a < actions; a++) {
        for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
          double reward = model.reward(s, a, o);
          int next = model.next(s, a, o);
          if (next == Model.END || model.terminal(next)) {
            leastLast = Math.min(leastLast, reward);
            mostLast = Math.max(mostLast, reward);
          } else {
            leastOther = Math.min(leastOther, reward);
            mostOther = Math.max(mostOther, reward);
          }
        }
      }
    }
    return new Bounds(
        Math.min(leastLast, forEver(leastOther, model.gamma())),
        Math.max(mostLast, forEver(mostOther, model.gamma())),
        Math.max(mostLast, mostOther) - Math.min(leastLast, leastOther));
  }

  private static double forEver(double reward, double gamma) {
    return reward == 0 ? 0 : reward / (1 - gamma);
  }

  @Override
  public int states() {
    return model.states();
  }

  @Override
  public int actions(int state) {
    return model.actions(state);
  }

  @Override
  public double gamma() {
    return model.gamma();
  }

  @Override
  public int start(Dice dice) {
    return startsUpTo.length == 0 ? Model.END : model.start(draw(startsUpTo, dice));
  }

  @Override
  public Transition step(int state, int action, Dice dice) {
    return table == null ? drawAny(state, action, dice) : table.draw(state, action, dice);
  }

  private Transition drawAny(int state, int action, Dice dice) {
    int outcome = drawOutcome(state, action, dice);
    int next = model.next(state, action, outcome);
    return new Transition(
        next,
        randomRewards == null
            ? model.reward(state, action, outcome)
            : randomRewards.draw(state, action, next, dice));
  }

  private int drawOutcome(int state, int action, Dice dice) {
    int last = model.outcomes(state, action) - 1;
    if (last >= FEW_OUTCOMES) {
      return draw(rowsUpTo[model.row(state, action)], dice);
    }
    int outcome = 0;
    for (double left = dice.nextDouble(); outcome < last; outcome++) {
      left -= model.probability(state, action, outcome);
      if (left < 0) {
        break;
      }
    }
    return outcome;
  }

  @Override
  public boolean canEnd() {
    return model.canEnd();
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }
}
