package gridsweep.app.lab;

import gridsweep.view.canvas.Rect;
import gridsweep.world.board.Board;
import gridsweep.world.board.GraphBoard;
import gridsweep.world.board.GraphLayout;

/** Room for the board and two panels, beside it or under it: whichever leaves its cells clearer. */
public record Layout(Rect board, Rect first, Rect second) {
  private static final int PANEL_WIDTH = 38;
  private static final int NARROW_PANEL_WIDTH = 32;
  private static final int PANEL_HEIGHT = 8;
  private static final int CHART_HEIGHT = 7;
  private static final int CELLS_PER_EDGE = 70;
  private static final Rect NOWHERE = new Rect(0, 0, 0, 0);

  /** Gives all the room to the board. */
  public static Layout alone(Rect area) {
    return new Layout(area, NOWHERE, NOWHERE);
  }

  public static Layout of(Rect area, Board board) {
    Layout beside = beside(area, board.panes() > 1 ? NARROW_PANEL_WIDTH : PANEL_WIDTH);
    Layout under = under(area);
    boolean narrow = area.width() < 2 * PANEL_WIDTH;
    if (narrow) {
      return area.height() < 2 * PANEL_HEIGHT ? alone(area) : under;
    }
    if (board instanceof GraphBoard graph) {
      // A line of states needs the width, and any other graph the height.
      return graph.layout().size() == 1 || !graph.sequence().isEmpty() ? under : beside;
    }
    return under.legibility(board) > beside.legibility(board) ? under : beside;
  }

  /** Tells whether the panels would leave a graph too little room for the labels of its edges. */
  boolean crowds(Board cells) {
    return cells instanceof GraphBoard graph
        && graph.sequence().isEmpty()
        && GraphLayout.suits(graph.model())
        && GraphLayout.edges(graph.model()) * CELLS_PER_EDGE > board.width() * board.height();
  }

  private static Layout beside(Rect area, int leastWidth) {
    int width = Math.max(leastWidth, Math.min(60, area.width() * 3 / 10));
    int left = area.right() - width;
    int chart = Math.max(CHART_HEIGHT, Math.max(area.height() * 2 / 5, area.height() - 22));
    return new Layout(
        new Rect(area.x(), area.y(), area.width() - width, area.height()),
        new Rect(left, area.y(), width, area.height() - chart),
        new Rect(left, area.bottom() - chart, width, chart));
  }

  private static Layout under(Rect area) {
    int height = Math.max(PANEL_HEIGHT, Math.min(17, area.height() / 3));
    int top = area.bottom() - height;
    int width = area.width() < 2 * PANEL_WIDTH ? area.width() : area.width() / 2;
    return new Layout(
        new Rect(area.x(), area.y(), area.width(), area.height() - height),
        new Rect(area.x(), top, width, height),
        new Rect(area.x() + width, top, area.width() - width, height));
  }

  /** Ranks what a cell can show: a value above its arrows, both in a row, an arrow, or colour. */
  private int legibility(Board cells) {
    int across = (board.width() - 2) / (cells.panes() * cells.columns());
    int down = (board.height() - (cells.needsLabels() ? 4 : 2)) / cells.rows();
    if (down >= 2 && across >= 4) {
      return Math.min(across, 5);
    }
    return down < 1 || across < 2 ? 0 : across >= 7 ? 2 : 1;
  }
}
