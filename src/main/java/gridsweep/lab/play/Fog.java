package gridsweep.lab.play;

import gridsweep.lab.episode.Move;
import gridsweep.solver.Model;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.BitSet;

/** The cells that the player has met. Undo does not make anyone forget them. */
final class Fog {
  private final Board board;
  private final BitSet met = new BitSet();

  Fog(Board board) {
    this.board = board;
  }

  boolean covers(int layer, int row, int column) {
    return !board.contains(layer, row, column) || !met.get(cell(layer, row, column));
  }

  void meet(int state) {
    met.set(cell(board.layerOf(state), board.rowOf(state), board.columnOf(state)));
  }

  /** Meets where a move ended, and the wall or the cliff on its way. */
  void meet(Move move) {
    meet(move.to() == Model.END ? move.from() : move.to());
    if (move.went() != null) {
      meet(move.from(), move.went());
    }
  }

  void meet(int state, Direction direction) {
    int row = board.rowOf(state) + direction.rowStep();
    int column = board.columnOf(state) + direction.columnStep();
    if (board.contains(0, row, column)) {
      met.set(cell(0, row, column));
    }
  }

  private int cell(int layer, int row, int column) {
    return (layer * board.rows() + row) * board.columns() + column;
  }
}
