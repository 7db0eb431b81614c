package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Swatch;
import gridsweep.world.Actions;
import gridsweep.world.board.GraphBoard;
import gridsweep.world.board.GraphLayout.Edge;
import java.util.stream.IntStream;

/** A model too large for a graph: a list of named states, with the edges out of the current one. */
record ListView(Model model, CellStyles styles, Viewport viewport) implements BoardView {
  private static final int TWO_COLUMNS = 70;
  private static final int LEAST_LIST = 6;
  private static final int LEAST_EDGES = 5;

  @Override
  public boolean suits(Canvas inside) {
    return styles.board() instanceof GraphBoard;
  }

  @Override
  public void draw(Canvas whole, Canvas border) {
    int current = viewport.currentRow();
    boolean hasEdges = current >= 0 && styles.cells().showsDynamics();
    boolean beside = whole.width() >= TWO_COLUMNS;
    boolean under = !beside && hasEdges && whole.height() >= LEAST_LIST + LEAST_EDGES;
    int rows =
        Math.min(model.states(), under ? Math.max(LEAST_LIST, whole.height() / 2) : whole.height());
    Canvas inside = whole.region(0, 0, whole.width() / (beside ? 2 : 1), rows);
    int top = viewport.showList(inside.bounds(), model.states());
    int widest =
        IntStream.range(top, top + rows)
            .map(state -> Line.of(model.stateName(state)).width())
            .max()
            .orElse(0);
    int nameWidth = Math.min(widest, Math.max(4, (inside.width() - valueWidth(inside)) * 2 / 3));
    for (int row = 0; row < rows; row++) {
      drawRow(inside.region(0, row, inside.width(), 1), top + row, nameWidth);
    }
    if (beside && hasEdges) {
      drawEdges(whole.region(whole.area().splitColumns(2).get(1)), current);
    } else if (under) {
      drawEdges(whole.region(0, rows, whole.width(), whole.height() - rows), current);
    }
    if (rows < model.states()) {
      border.textRight(
          0, " " + (top + 1) + "–" + (top + rows) + " of " + model.states() + " ", Role.DIM);
    }
  }

  private static int valueWidth(Canvas list) {
    return list.width() < 32 ? 6 : 9;
  }

  private void drawRow(Canvas row, int state, int nameWidth) {
    CellStyle look = styles.of(state);
    Mark mark = look.mark();
    if (mark != Mark.NONE) {
      row.put(
          0,
          0,
          mark.glyph(),
          mark.urgent()
              ? styles.palette().of(mark.colour()).strong()
              : row.theme().style(Role.WARNING));
    }
    Role role = viewport.hasCursorAt(0, state, 0) ? Role.SELECTED : Role.PLAIN;
    row.text(2, 0, Line.of(model.stateName(state), role).fit(nameWidth));
    drawValue(row.region(nameWidth + 3, 0, valueWidth(row), 1), state);
    int x = nameWidth + valueWidth(row) + 4;
    if (look.sign() == null) {
      Cells cells = styles.cells();
      String note = cells.note(state, row.width() - x);
      row.text(
          x,
          0,
          note.isEmpty() ? Arrows.of(model, state, cells.actions(state), row.width() - x) : note,
          Role.ACCENT);
    }
  }

  private void drawValue(Canvas cell, int state) {
    Swatch swatch = styles.of(state).swatch();
    cell.fill(cell.area(), ' ', swatch.text());
    cell.textCentred(
        0, styles.text(state, cell.width() - (cell.width() > 6 ? 2 : 1)), swatch.text());
  }

  private void drawEdges(Canvas canvas, int state) {
    canvas.fill(new Rect(0, 0, canvas.width(), 1), '─', canvas.theme().style(Role.BORDER));
    canvas.text(
        1,
        0,
        Line.of(" from ", Role.DIM)
            .then(model.stateName(state) + " ", Role.STRONG)
            .fit(canvas.width() - 2));
    int[] best = styles.cells().actions(state);
    int[] actions =
        IntStream.concat(IntStream.of(best), IntStream.range(0, model.actions(state)))
            .distinct()
            .toArray();
    int nameWidth =
        Math.min(
            canvas.width() / 4,
            IntStream.of(actions)
                .map(a -> Line.of(Actions.symbol(model, state, a)).width())
                .max()
                .orElse(0));
    int y = 1;
    for (int action : actions) {
      boolean chosen = IntStream.of(best).anyMatch(each -> each == action);
      int outcomes = model.outcomes(state, action);
      for (int k = 0; k < outcomes; k++) {
        if (y == canvas.height() - 1 && model.outcomes(state) > y) {
          canvas.text(1, y, "… " + (model.outcomes(state) - y + 1) + " more outcomes", Role.DIM);
          return;
        }
        Role role = chosen ? Role.ACCENT : Role.DIM;
        if (k == 0) {
          canvas.text(
              1, y, Line.of("● " + Actions.symbol(model, state, action), role).fit(nameWidth + 2));
        }
        String branch = k == 0 ? (outcomes == 1 ? "─" : "┬") : k == outcomes - 1 ? "╰" : "├";
        int x = canvas.text(nameWidth + 4, y, branch, role);
        drawEdge(
            canvas.region(x, y++, canvas.width() - x, 1),
            new Edge(
                model.next(state, action, k),
                model.probability(state, action, k),
                model.reward(state, action, k)),
            role);
      }
    }
  }

  private void drawEdge(Canvas row, Edge edge, Role role) {
    Line bare = GraphView.label(edge);
    Line label = bare.width() == 0 ? bare : Line.of(" ").then(bare).then(" ", role);
    int x = row.text(0, 0, label.then("─".repeat(Math.max(0, 10 - label.width())) + "▶", role));
    if (edge.next() == Model.END) {
      row.text(x + 1, 0, "end", Role.DIM);
      return;
    }
    Swatch swatch = styles.of(edge.next()).swatch();
    Line name = Line.of(" " + model.stateName(edge.next()) + " ").fit(row.width() - x);
    row.text(x, 0, name.text(), swatch.text());
  }
}
