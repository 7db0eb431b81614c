package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.canvas.Glyphs;
import gridsweep.view.theme.NamedColour;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A policy on a table of small cells, as the textbook draws blackjack's: a line between the areas
 * of different actions, and each action's name once.
 */
record PolicyContours(Model model, CellStyles styles, VisibleCells visible) {
  private static final int LONGEST_NAME = 7;

  /** Cells side by side that have the same action. */
  private record RowPart(int row, int from, int to) {}

  void draw() {
    Map<String, List<RowPart>> areas = new TreeMap<>();
    int end = visible.left() + visible.columns();
    for (int row = visible.top(); row < visible.top() + visible.rows(); row++) {
      int from = visible.left();
      for (int column = from; column < end; column++) {
        String action = action(row, column);
        boolean last = column + 1 == end;
        boolean changes = !last && !action.equals(action(row, column + 1));
        boolean bottom = row + 1 == visible.top() + visible.rows();
        if (!styles.cells().banded()) {
          drawEdges(row, column, changes, !bottom && !action.equals(action(row + 1, column)));
        }
        if (last || changes) {
          areas
              .computeIfAbsent(action, name -> new ArrayList<>())
              .add(new RowPart(row, from, column + 1));
          from = column + 1;
        }
      }
    }
    areas.forEach(this::drawName);
  }

  private CellStyle look(int row, int column) {
    return styles.at(visible.layer(), row, column);
  }

  private String action(int row, int column) {
    CellStyle look = look(row, column);
    Cells cells = styles.cells();
    if (look.sign() != null) {
      return "";
    }
    if (cells.banded()) {
      return Double.isNaN(cells.value(look.state())) ? "" : cells.label(look.state(), LONGEST_NAME);
    }
    int[] actions = cells.actions(look.state());
    boolean undecided =
        actions.length == 0
            || (actions.length > 1 && actions.length == model.actions(look.state()));
    return undecided ? "" : Arrows.of(model, look.state(), new int[] {actions[0]}, LONGEST_NAME);
  }

  private void drawEdges(int row, int column, boolean right, boolean below) {
    CellStyle look = look(row, column);
    int width = visible.zoom().width();
    int height = visible.zoom().height();
    for (int y = 0; y < height && !isMarked(row, column); y++) {
      for (int x = 0; x < width; x++) {
        char edge = right && x == width - 1 ? '▕' : below && y == height - 1 ? '▁' : ' ';
        if (edge != ' ') {
          visible
              .canvas()
              .put(
                  visible.x(column) + x,
                  visible.y(row) + y,
                  edge,
                  look.swatch()
                      .text()
                      .withForeground(styles.palette().of(NamedColour.CURSOR).colour()));
        }
      }
    }
  }

  private boolean isMarked(int row, int column) {
    return look(row, column).mark().urgent();
  }

  /** Writes a name in the middle one of the widest rows of its area. */
  private void drawName(String name, List<RowPart> area) {
    int cell = visible.zoom().width();
    int widest = area.stream().mapToInt(span -> span.to() - span.from()).max().orElse(0);
    List<RowPart> rows = area.stream().filter(each -> each.to() - each.from() == widest).toList();
    RowPart span = rows.get(rows.size() / 2);
    String text = Glyphs.head(name, widest * cell);
    int x = visible.x(span.from()) + (widest * cell - Glyphs.width(text)) / 2;
    for (int i = 0; i < text.length(); i++) {
      int column = visible.left() + (x + i) / cell;
      if (!isMarked(span.row(), column)) {
        visible
            .canvas()
            .put(
                x + i,
                visible.y(span.row()),
                text.charAt(i),
                look(span.row(), column).swatch().strong());
      }
    }
  }
}
