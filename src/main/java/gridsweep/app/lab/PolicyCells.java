package gridsweep.app.lab;

import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** A policy's actions over some values, with the states in which it has changed marked. */
public record PolicyCells(
    IntToDoubleFunction values, IntFunction<int[]> policy, IntPredicate changed) implements Cells {
  @Override
  public double value(int state) {
    return values.applyAsDouble(state);
  }

  @Override
  public int[] actions(int state) {
    return policy.apply(state);
  }

  @Override
  public Mark mark(int state) {
    return changed.test(state) ? Mark.CHANGED : Mark.NONE;
  }
}
