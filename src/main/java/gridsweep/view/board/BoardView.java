package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;

/** One way to draw a board's states. A new kind of board brings one of these. */
interface BoardView {
  /** Tells whether this view can show the board in that much room. */
  boolean suits(Canvas inside);

  /** Draws the states inside a box, and any legend on the box's bottom border. */
  void draw(Canvas inside, Canvas border);
}
