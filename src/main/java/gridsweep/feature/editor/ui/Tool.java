package gridsweep.feature.editor.ui;

import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Widget;
import gridsweep.world.board.Direction;
import java.util.List;

/** What the editor paints with. It turns each gesture into a lab command, or "" for none. */
interface Tool {
  /** A brush as it is listed. */
  record Label(String name, String remark) {}

  /** Returns the brushes on offer at the cursor. */
  List<Label> brushes();

  int count();

  /** Returns the digit that selects a brush, or nothing. */
  default String digit(int brush) {
    return brush < 9 ? String.valueOf(brush + 1) : "";
  }

  /** Returns the index of the selected brush among them, or -1. */
  int selected();

  void select(int brush);

  /** Returns the command that paints a cell with the selected brush. */
  String paint(BoardCell cell);

  /** Returns the command for a press of the button, which may undo what the cell already shows. */
  String press(BoardCell cell);

  /** Returns the command for dragging from a cell to its neighbour. */
  String drag(BoardCell from, Direction direction);

  String erase(BoardCell cell);

  /** Returns the beginning of a command that paints many cells. */
  String fillCommand();

  Heatmap board();

  /** Returns the panel under the brushes. */
  Widget panel();
}
