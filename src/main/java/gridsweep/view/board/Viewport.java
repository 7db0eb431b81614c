package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The cursor, the zoom and the scroll position of one board on screen. */
public final class Viewport {
  private static final int NOWHERE = -1;
  private static final long TRAVEL_NANOS = 450_000_000;

  private final List<VisibleCells> drawn = new ArrayList<>();
  private Rect chart = new Rect(0, 0, 0, 0);
  private int chartStates;
  private int chartColumns;
  private List<Rect> nodes = List.of();
  private Rect list = new Rect(0, 0, 0, 0);
  private int listTop;
  private @Nullable IntBinaryOperator shownLayers;
  private int lastMove = NOWHERE;
  private long moveStartNanos = System.nanoTime() - TRAVEL_NANOS;
  private boolean wantsFrame;
  private List<Object> routedKey = List.of();
  private Optional<RoutedGraph> routed = Optional.empty();
  private int layer;
  private int row;
  private int column;
  private boolean cursorShown;
  private int stepsIn;
  private int stepsInDrawn;
  private boolean wantsCells;
  private boolean hidesNumbers;
  private int centreRow;
  private int centreColumn;
  private int followedRow = NOWHERE;
  private int followedColumn;

  public int layer() {
    return layer;
  }

  public int row() {
    return row;
  }

  public int column() {
    return column;
  }

  /** Moves the cursor and keeps it on the board. Layers lie side by side. */
  public void moveCursor(Board board, int rows, int columns) {
    if (nodes.size() == board.rows() && row < nodes.size()) {
      row = nearestNode(rows, columns);
      return;
    }
    if (board.columns() * board.layers() == 1) {
      row = clamp(row + rows + columns, board.rows() - 1);
      return;
    }
    if (!board.sequence().isEmpty()) {
      int state =
          clamp(
              (row + rows) * board.columns() + column + columns,
              board.rows() * board.columns() - 1);
      // Along a sequence, the end of one row leads to the next.
      while (board.stateAt(0, state / board.columns(), state % board.columns()) < 0) {
        state--;
      }
      place(0, state / board.columns(), state % board.columns());
      return;
    }
    row = clamp(row + rows, board.rows() - 1);
    if (board.panes() < board.layers()) {
      column = clamp(column + columns, board.columns() - 1);
      if (rows != 0 || columns != 0 || board.stateAt(layer, row, column) < 0) {
        chooseShownLayer();
      }
      return;
    }
    int from =
        clamp(layer, board.layers() - 1) * board.columns() + clamp(column, board.columns() - 1);
    int across = clamp(from + columns, board.layers() * board.columns() - 1);
    layer = across / board.columns();
    column = across % board.columns();
  }

  /** Returns the node that lies most nearly in a direction from the cursor's, or else that one. */
  private int nearestNode(int rows, int columns) {
    Rect from = nodes.get(row);
    int nearest = row;
    int least = Integer.MAX_VALUE;
    for (int node = 0; node < nodes.size(); node++) {
      Rect to = nodes.get(node);
      int across = (to.x() + to.right() - from.x() - from.right()) / 4;
      int down = 2 * (to.y() - from.y());
      int ahead = across * Integer.signum(columns) + down * Integer.signum(rows);
      int distance = ahead + 3 * Math.abs(rows == 0 ? down : across);
      if (ahead > 1 && distance < least) {
        least = distance;
        nearest = node;
      }
    }
    return nearest;
  }

  public void place(int toLayer, int toRow, int toColumn) {
    layer = toLayer;
    row = toRow;
    column = toColumn;
  }

  public void showCursor(boolean show) {
    cursorShown = show;
  }

  boolean cursorShown() {
    return cursorShown;
  }

  boolean hasCursorAt(int atLayer, int atRow, int atColumn) {
    return cursorShown && layer == atLayer && row == atRow && column == atColumn;
  }

  public void zoomIn() {
    stepsIn++;
  }

  public void zoomOut() {
    stepsIn = Math.max(0, stepsIn - 1);
  }

  /** Zooms the next frame in, if need be, until each cell has characters of its own. */
  public void zoomToCells() {
    wantsCells = true;
  }

  public void fit() {
    stepsIn = 0;
  }

  /** Scrolls a cell into the next frame, unless the cursor is on show. All layers scroll alike. */
  public void follow(int toLayer, int toRow, int toColumn) {
    followedRow = toRow;
    followedColumn = toColumn;
  }

  /** Moves the cursor to what the last frame showed at a place on the screen, if anything. */
  public boolean pointAt(int screenColumn, int screenRow) {
    for (int node = 0; node < nodes.size(); node++) {
      if (nodes.get(node).contains(screenColumn, screenRow)) {
        place(0, node, 0);
        return true;
      }
    }
    if (list.contains(screenColumn, screenRow)) {
      place(0, listTop + screenRow - list.y(), 0);
      return true;
    }
    if (chart.contains(screenColumn, screenRow)) {
      int state = (screenColumn - chart.x()) * (chartStates - 1) / Math.max(1, chart.width() - 1);
      place(0, state / chartColumns, state % chartColumns);
      return true;
    }
    for (VisibleCells visible : drawn) {
      Rect bounds = visible.canvas().bounds();
      if (bounds.contains(screenColumn, screenRow)) {
        int down = visible.zoom().rowsIn(screenRow - bounds.y());
        int across = visible.zoom().columnsIn(screenColumn - bounds.x());
        place(
            visible.layer(),
            visible.top() + clamp(down, visible.rows() - 1),
            visible.left() + clamp(across, visible.columns() - 1));
        chooseShownLayer();
        return true;
      }
    }
    return false;
  }

  /** Notes that a chart on this part of the screen spans the states of a sequence. */
  void spanStates(Rect bounds, int states, int columns) {
    forgetFrame();
    chart = bounds;
    chartStates = states;
    chartColumns = columns;
  }

  /** Notes where on the screen each state of a graph is. */
  void showNodes(List<Rect> places) {
    forgetFrame();
    nodes = places;
  }

  /** Notes that a list of states fills this part of the screen, and returns the first on show. */
  int showList(Rect bounds, int states) {
    forgetFrame();
    stepsIn = Math.min(stepsIn, 1);
    list = bounds;
    scroll(bounds.height(), 1);
    listTop = clamp(centreRow - bounds.height() / 2, states - bounds.height());
    return listTop;
  }

  /** Notes which layer each cell shows, where several share one picture. */
  void showLayers(IntBinaryOperator layerAt) {
    shownLayers = layerAt;
  }

  private void chooseShownLayer() {
    if (shownLayers != null) {
      layer = NOWHERE;
      layer = shownLayers.applyAsInt(row, column);
    }
  }

  /**
   * Returns how far the agent has come, from 0 to 1, along the edge of an episode's latest move.
   */
  double travelled(int move) {
    if (move != lastMove) {
      moveStartNanos = System.nanoTime() - (move == lastMove + 1 && move > 0 ? 0 : TRAVEL_NANOS);
      lastMove = move;
    }
    double share = Math.min(1, (double) (System.nanoTime() - moveStartNanos) / TRAVEL_NANOS);
    wantsFrame = share < 1;
    return share;
  }

  /** Tells, once, whether the last frame showed the agent between two states. */
  public boolean wantsFrame() {
    boolean wanted = wantsFrame;
    wantsFrame = false;
    return wanted;
  }

  private void forgetFrame() {
    shownLayers = null;
    drawn.clear();
    hidesNumbers = false;
    chart = new Rect(0, 0, 0, 0);
    list = chart;
    nodes = List.of();
  }

  /** Returns the row of the cursor or else of the cell that is followed, or -1. */
  int currentRow() {
    return cursorShown ? row : followedRow;
  }

  /** Returns a graph's routes, which are kept from frame to frame because they take a search. */
  Optional<RoutedGraph> routed(RoutedGraph.Request wanted) {
    List<Object> key = wanted.key();
    if (!key.equals(routedKey)) {
      routedKey = key;
      routed = RoutedGraph.of(wanted);
    }
    return routed;
  }

  void noteHiddenNumbers() {
    hidesNumbers = true;
  }

  /** Tells whether the last frame's cells were too small for their numbers. */
  public boolean hidesNumbers() {
    return hidesNumbers;
  }

  boolean zoomedIn() {
    return stepsIn > 0;
  }

  /** Lays a board out, with one layer in the middle of each of these rooms. */
  List<VisibleCells> layOut(Board board, List<Canvas> rooms) {
    int width = rooms.stream().mapToInt(Canvas::width).min().orElse(0);
    int height = rooms.get(0).height();
    List<Zoom> levels = Zoom.fitting(board.rows(), board.columns(), width, height).levels();
    stepsIn = clamp(stepsIn, levels.size() - 1);
    while (wantsCells && levels.get(stepsIn).width() < 2) {
      stepsIn++;
    }
    wantsCells = false;
    Zoom zoom = levels.get(stepsIn);
    forgetFrame();
    hidesNumbers = zoom.inHalfBlocks();
    int rows = Math.min(board.rows(), zoom.rowsIn(height));
    int columns = Math.min(board.columns(), zoom.columnsIn(width));
    scroll(rows, columns);
    int top = clamp(centreRow - rows / 2, board.rows() - rows);
    int left = clamp(centreColumn - columns / 2, board.columns() - columns);
    centreRow = top + rows / 2;
    centreColumn = left + columns / 2;
    for (Canvas room : rooms) {
      int wide = zoom.screenColumns(columns);
      int tall = zoom.screenRows(rows);
      Canvas canvas =
          room.region((room.width() - wide + 1) / 2, (height - tall + 1) / 2, wide, tall);
      drawn.add(new VisibleCells(canvas, zoom, drawn.size(), top, left, rows, columns));
    }
    return List.copyOf(drawn);
  }

  private void scroll(int rows, int columns) {
    if (cursorShown || followedRow != NOWHERE) {
      // A new zoom centres on the cell; otherwise the view moves no further than it must.
      boolean zoomed = stepsIn != stepsInDrawn;
      centreRow = near(centreRow, cursorShown ? row : followedRow, zoomed ? 0 : rows);
      centreColumn =
          near(centreColumn, cursorShown ? column : followedColumn, zoomed ? 0 : columns);
    }
    stepsInDrawn = stepsIn;
    followedRow = NOWHERE;
  }

  private static int near(int centre, int wanted, int span) {
    int reach = span / 3;
    return Math.max(wanted - reach, Math.min(wanted + reach, centre));
  }

  private static int clamp(int value, int most) {
    return Math.max(0, Math.min(most, value));
  }
}
