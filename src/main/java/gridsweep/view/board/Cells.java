package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import org.jspecify.annotations.Nullable;

/** What a heatmap shows. It is asked only about the cells on screen. */
@FunctionalInterface
public interface Cells {
  /** Returns the number that colours a state, or NaN when nothing is known. */
  double value(int state);

  /** Returns the text of a state's cell, in at most this many columns. */
  default String label(int state, int width) {
    double value = value(state);
    return Double.isNaN(value) ? "·" : Numbers.fit(value, width);
  }

  /** Returns the actions to show: all that tie for best. */
  default int[] actions(int state) {
    return new int[0];
  }

  /** Returns q values to show instead of the label, in cells that are large enough. */
  default @Nullable ActionValues actionValues() {
    return null;
  }

  /** Returns text that takes the place of the actions, or nothing. */
  default String note(int state, int width) {
    return "";
  }

  /** Returns what follows the word on a goal or a hole, or replaces it in a narrow cell. */
  default String prize(int state) {
    return "";
  }

  default Mark mark(int state) {
    return Mark.NONE;
  }

  /** Returns the edges that a graph lights; null for those of the cursor or the next backup. */
  default @Nullable LitEdges litEdges() {
    return null;
  }

  /** Tells whether a graph may show probabilities and rewards. */
  default boolean showsDynamics() {
    return true;
  }

  /** Tells whether values stand for names, so that areas are labelled and there is no legend. */
  default boolean banded() {
    return false;
  }

  /** Tells whether a cell shows its map character in a corner. */
  default boolean tagged() {
    return true;
  }

  /** Tells whether fog covers a place. */
  default boolean hidden(int layer, int row, int column) {
    return false;
  }
}
