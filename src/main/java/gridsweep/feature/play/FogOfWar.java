package gridsweep.feature.play;

import gridsweep.lab.episode.Move;
import gridsweep.solver.Model;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.BitSet;

/** The cells that the player has seen. Undo does not hide them again. */
final class FogOfWar {
  private final Board board;
  private final BitSet revealed = new BitSet();

  FogOfWar(Board board) {
    this.board = board;
  }

  boolean covers(int layer, int row, int column) {
    return !board.contains(layer, row, column) || !revealed.get(cell(layer, row, column));
  }

  void reveal(int state) {
    revealed.set(cell(board.layerOf(state), board.rowOf(state), board.columnOf(state)));
  }

  /** Reveals where a move ended, and the wall or the cliff on its way. */
  void reveal(Move move) {
    reveal(move.to() == Model.END ? move.from() : move.to());
    if (move.went() != null) {
      reveal(move.from(), move.went());
    }
  }

  void reveal(int state, Direction direction) {
    int row = board.rowOf(state) + direction.rowStep();
    int column = board.columnOf(state) + direction.columnStep();
    if (board.contains(0, row, column)) {
      revealed.set(cell(0, row, column));
    }
  }

  private int cell(int layer, int row, int column) {
    return (layer * board.rows() + row) * board.columns() + column;
  }
}
