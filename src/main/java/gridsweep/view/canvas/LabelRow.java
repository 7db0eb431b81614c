package gridsweep.view.canvas;

import gridsweep.view.theme.Role;
import java.util.BitSet;

/** A row that takes labels first come, first served, and leaves out those that would touch. */
public final class LabelRow {
  private final Canvas canvas;
  private final int y;
  private final BitSet taken = new BitSet();

  public LabelRow(Canvas canvas, int y) {
    this.canvas = canvas;
    this.y = y;
  }

  /**
   * Writes a label round a column, moved in from the edge if need be; false if there is no room.
   */
  public boolean centre(int x, String text, Role role) {
    Line line = Line.of(text, role);
    int width = line.width();
    int left = Math.max(0, Math.min(x - width / 2, canvas.width() - width));
    if (width > canvas.width() || !taken.get(Math.max(0, left - 1), left + width + 1).isEmpty()) {
      return false;
    }
    taken.set(left, left + width);
    canvas.text(left, y, line);
    return true;
  }
}
