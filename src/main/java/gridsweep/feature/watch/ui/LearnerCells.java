package gridsweep.feature.watch.ui;

import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The learner's table after a line, with that line's moves and its wrong state marked. */
final class LearnerCells implements Cells {
  private final Replay table;
  private final Model model;
  private final boolean controls;
  private final int wrong;
  private final BitSet visited = new BitSet();
  private final Mark visit;

  LearnerCells(Replay table, @Nullable TraceLine line, boolean controls, int wrong) {
    this.table = table;
    this.controls = controls;
    this.wrong = wrong;
    model = table.model();
    visit = line != null && line.kind() == LineKind.EPISODE ? Mark.TRAIL : Mark.WRITTEN;
    for (int t = 0; line != null && t < line.moves().length; t++) {
      visited.set(line.moves()[t].state());
    }
  }

  @Override
  public double value(int state) {
    return table.value(state);
  }

  /** Returns the logged policy's actions, or else the greedy ones unless all are tied. */
  @Override
  public int[] actions(int state) {
    int[] actions = {};
    if (table.policy().length > 0) {
      actions =
          IntStream.range(0, model.actions(state))
              .filter(a -> table.policy()[model.pair(state, a)] > 0)
              .toArray();
    } else if (controls) {
      actions = Ties.best(model, this::q, state, 0);
    }
    return actions.length > 1 && actions.length == model.actions(state) ? new int[0] : actions;
  }

  private double q(int state, int action) {
    if (!table.actionValues()) {
      return Bellman.q(model, s -> model.terminal(s) ? 0 : table.value(s), state, action);
    }
    return IntStream.range(0, table.width())
        .filter(number -> table.numbering().action(state, number) == action)
        .mapToDouble(number -> table.table()[state * table.width() + number])
        .max()
        .orElseThrow();
  }

  @Override
  public Mark mark(int state) {
    return state == wrong ? Mark.WRONG : visited.get(state) ? visit : Mark.NONE;
  }
}
