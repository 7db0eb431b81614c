package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import gridsweep.terminal.LineEditor.EditState;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;

/**
 * Draws a line being edited on the last row, scrolled to its cursor, with Tab's candidates above.
 */
final class LineEditorView {
  private LineEditorView() {}

  /** Draws the line and returns where the cursor belongs. */
  static TerminalPosition draw(Canvas screen, String prompt, EditState state) {
    int lastRow = screen.height() - 1;
    if (!state.candidates().isEmpty()) {
      candidates(screen.region(0, lastRow - 1, screen.width(), 1), state);
    }
    Canvas row = screen.region(0, lastRow, screen.width(), 1);
    row.clear();
    int start = row.text(0, 0, prompt, Role.KEY);
    int room = Math.max(1, row.width() - start - 1);
    String before = state.beforeCursor();
    while (Line.of(before).width() > room) {
      before = before.substring(before.offsetByCodePoints(0, 1));
    }
    int cursor = row.text(start, 0, before, Role.PLAIN);
    row.text(cursor, 0, state.afterCursor(), Role.PLAIN);
    return new TerminalPosition(Math.min(cursor, row.width() - 1), lastRow);
  }

  /** Shows the page of candidates that holds the selected one. */
  private static void candidates(Canvas row, EditState state) {
    Line page = Line.EMPTY;
    for (int i = 0; i < state.candidates().size(); i++) {
      Role role = i == state.selected() ? Role.SELECTED : Role.ACCENT;
      Line candidate = Line.of(" " + state.candidates().get(i) + " ", role);
      if (page.width() > 0 && page.width() + candidate.width() + 2 > row.width()) {
        if (i > state.selected()) {
          page = page.then(" …", Role.DIM);
          break;
        }
        page = Line.EMPTY;
      }
      page = page.then(candidate);
    }
    row.clear();
    row.text(0, 0, page);
  }
}
