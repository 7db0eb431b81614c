package gridsweep.app;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.List;

/**
 * The whole window: the top screen, the status line and the footer.
 *
 * @param beforeFirstEvent whether a long status message may take rows from the screen
 */
record WindowLayout(Navigator navigator, boolean beforeFirstEvent) implements Widget {
  private static final int MIN_WIDTH = 50;
  private static final int MIN_HEIGHT = 14;
  private static final int MAX_STATUS_ROWS = 3;

  @Override
  public void draw(Canvas canvas) {
    int width = canvas.width();
    int height = canvas.height();
    if (width < MIN_WIDTH || height < MIN_HEIGHT) {
      String needed = MIN_WIDTH + "×" + MIN_HEIGHT;
      canvas.paragraph(
          Math.max(0, height / 2 - 2),
          "The window is too small: "
              + width
              + "×"
              + height
              + ". Make it "
              + needed
              + " or more, or press q.",
          Role.WARNING);
      return;
    }
    Navigator.StatusLine status = navigator.status();
    List<String> lines = Canvas.wrap(status.text(), width - 2);
    int rows = Math.max(1, Math.min(MAX_STATUS_ROWS, lines.size()));
    // A long message covers the screen's lower edge, because moving the grid would distract more.
    navigator.top().draw(canvas.region(0, 0, width, height - 1 - (beforeFirstEvent ? rows : 1)));
    Canvas below = canvas.region(0, height - 1 - rows, width, rows);
    below.clear();
    below.region(1, 0, width - 2, rows).paragraph(0, status.text(), status.role());
    Line keys = new Footer(navigator.commands().bindings()).line(width);
    // The row ends in two spaces. A full one does without its margin.
    canvas.text(keys.width() - 2 < width ? 1 : 0, height - 1, keys);
  }
}
