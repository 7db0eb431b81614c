package gridsweep.feature.editor.ui;

import gridsweep.view.canvas.Widget;
import gridsweep.world.board.Direction;
import java.util.List;

/** What the editor paints with. Each stroke is a line for the lab; an empty line does nothing. */
interface Tool {
  /** Returns the brushes on offer at the cursor, each as a name and a remark. */
  List<List<String>> brushes();

  int count();

  /** Returns the digit that takes a brush, or nothing. */
  default String digit(int brush) {
    return brush < 9 ? String.valueOf(brush + 1) : "";
  }

  /** Returns the place of the brush in hand among them, or -1. */
  int held();

  void take(int brush);

  /** Returns the line that paints a cell with the brush in hand. */
  String dab(BoardCell spot);

  /** Returns the line for a press of the button, which may undo what the cell already shows. */
  String press(BoardCell spot);

  /** Returns the line for dragging from a cell to its neighbour. */
  String drag(BoardCell from, Direction direction);

  String erase(BoardCell spot);

  /** Returns the beginning of a line that paints many cells. */
  String rule();

  Widget board();

  /** Returns the panel under the brushes. */
  Widget measure();
}
