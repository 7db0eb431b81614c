package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import gridsweep.terminal.LineEditor.Draft;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Theme;

/** Draws a line being edited on the last row, scrolled to its cursor, with Tab's offers above. */
final class LineEditorView {
  private LineEditorView() {}

  /** Draws the draft and returns where the cursor belongs. */
  static TerminalPosition draw(FrameBuffer display, Theme theme, String prompt, Draft draft) {
    Canvas screen = new Canvas(display, theme);
    int lastRow = screen.height() - 1;
    if (!draft.offers().isEmpty()) {
      offers(screen.region(0, lastRow - 1, screen.width(), 1), draft);
    }
    Canvas row = screen.region(0, lastRow, screen.width(), 1);
    row.clear();
    int start = row.text(0, 0, prompt, Role.KEY);
    int room = Math.max(1, row.width() - start - 1);
    String before = draft.beforeCursor();
    while (Line.of(before).width() > room) {
      before = before.substring(before.offsetByCodePoints(0, 1));
    }
    int cursor = row.text(start, 0, before, Role.PLAIN);
    row.text(cursor, 0, draft.afterCursor(), Role.PLAIN);
    return new TerminalPosition(Math.min(cursor, row.width() - 1), lastRow);
  }

  /** Shows the page of offers that holds the chosen one. */
  private static void offers(Canvas row, Draft draft) {
    Line page = Line.EMPTY;
    for (int i = 0; i < draft.offers().size(); i++) {
      Role role = i == draft.chosen() ? Role.SELECTED : Role.ACCENT;
      Line offer = Line.of(" " + draft.offers().get(i) + " ", role);
      if (page.width() > 0 && page.width() + offer.width() + 2 > row.width()) {
        if (i > draft.chosen()) {
          page = page.then(" …", Role.DIM);
          break;
        }
        page = Line.EMPTY;
      }
      page = page.then(offer);
    }
    row.clear();
    row.text(0, 0, page);
  }
}
