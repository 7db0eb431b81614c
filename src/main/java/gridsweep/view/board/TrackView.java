package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.canvas.BrailleDots;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import gridsweep.world.board.TrackBoard;
import gridsweep.world.board.TrackBoard.Car;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A racetrack. A cell has the colour of its best velocity. Over the colours lies the car's trail
 * or, with no car about, the line that the policy drives.
 */
record TrackView(Model model, CellStyles styles, Viewport viewport) implements BoardView {
  @Override
  public boolean suits(Canvas inside) {
    return styles.board() instanceof TrackBoard;
  }

  private Car car(int state) {
    return ((TrackBoard) styles.board()).car(state);
  }

  @Override
  public void draw(Canvas inside, Canvas border) {
    Board board = styles.board();
    VisibleCells visible = viewport.layOut(board, List.of(inside)).get(0);
    viewport.showLayers(this::shownLayer);
    if (visible.zoom().inHalfBlocks()) {
      new HalfBlocks(styles, viewport, visible, this::shownLayer).draw();
      return;
    }
    List<Integer> stops = stops();
    BrailleDots path = new BrailleDots(visible.canvas().width(), visible.canvas().height());
    stops.forEach(state -> traceArrival(path, visible, arriving(state, stops)));
    for (int row = visible.top(); row < visible.top() + visible.rows(); row++) {
      for (int column = visible.left(); column < visible.left() + visible.columns(); column++) {
        drawCell(visible, row, column, path, stops);
      }
    }
    List<Integer> driven = marked(Mark.AGENT);
    String caption =
        driven.isEmpty() ? "at the best speed" : board.layerName(board.layerOf(driven.get(0)));
    ColourLegend.draw(border, styles, " " + caption + " ", false);
  }

  List<Integer> stops() {
    List<Integer> trail = marked(Mark.TRAIL, Mark.AGENT);
    return trail.isEmpty() ? racingLine() : trail;
  }

  private List<Integer> marked(Mark... marks) {
    List<Mark> wanted = List.of(marks);
    return IntStream.range(0, model.states())
        .filter(state -> wanted.contains(styles.cells().mark(state)))
        .boxed()
        .toList();
  }

  /** Returns the layer that stands for a cell: that of a marked state, or else of the best. */
  int shownLayer(int row, int column) {
    int best = 0;
    double bestValue = Double.NaN;
    for (int layer = styles.board().layers() - 1; layer >= 0; layer--) {
      int state = styles.board().stateAt(layer, row, column);
      if (state < 0) {
        continue;
      }
      if (styles.cells().mark(state).urgent() || viewport.hasCursorAt(layer, row, column)) {
        return layer;
      }
      double value = styles.cells().value(state);
      if (Double.isNaN(bestValue) || value >= bestValue) {
        best = layer;
        bestValue = value;
      }
    }
    return best;
  }

  /** Follows the policy's likeliest outcomes from the cursor or a start, while it is decided. */
  private List<Integer> racingLine() {
    int state =
        viewport.cursorShown()
            ? styles.board().stateAt(viewport.layer(), viewport.row(), viewport.column())
            : model.start(model.starts() / 2);
    List<Integer> line = new ArrayList<>();
    while (state >= 0 && !line.contains(state)) {
      line.add(state);
      int from = state;
      int[] actions = styles.cells().actions(from);
      if (actions.length == 0 || (actions.length == model.actions(from) && line.size() == 1)) {
        break;
      }
      int likeliest =
          IntStream.range(0, model.outcomes(from, actions[0]))
              .boxed()
              .max(Comparator.comparingDouble(k -> model.probability(from, actions[0], k)))
              .orElseThrow();
      state = model.next(from, actions[0], likeliest);
    }
    return line.size() > 1 ? line : List.of();
  }

  /** The finish has no velocity of its own, so it takes the step from the nearest stop. */
  Car arriving(int state, List<Integer> stops) {
    Car car = car(state);
    if (!model.terminal(state)) {
      return car;
    }
    Car last =
        stops.stream()
            .filter(stop -> stop != state)
            .map(this::car)
            .max(Comparator.comparingInt(Car::column))
            .orElse(car);
    return new Car(car.row(), car.column(), last.row() - car.row(), car.column() - last.column());
  }

  /** A car's velocity is the step that brought it here. */
  private static void traceArrival(BrailleDots path, VisibleCells visible, Car car) {
    int across = 2 * visible.zoom().width();
    int down = 4 * visible.zoom().height();
    int x = 2 * visible.x(car.column()) + (across - 1) / 2;
    int y = 4 * visible.y(car.row()) + down / 2;
    int fromX = x - car.right() * across;
    int fromY = y + car.up() * down;
    if (fromX >= 0 && y >= 0 && x < path.width() && fromY < path.height()) {
      path.line(fromX, fromY, x, y, Role.PLAIN);
    }
  }

  private void drawCell(
      VisibleCells visible, int row, int column, BrailleDots path, List<Integer> stops) {
    int layer = shownLayer(row, column);
    CellStyle look = styles.at(layer, row, column);
    Rect area =
        new Rect(
            visible.x(column), visible.y(row), visible.zoom().width(), visible.zoom().height());
    Canvas cell = visible.canvas().region(area);
    boolean cursor = viewport.hasCursorAt(layer, row, column);
    if (look.sign() == Sign.WALL && !cursor) {
      cell.fill(cell.area(), cell.theme().hasGreys() ? ' ' : '░', cell.theme().style(Role.BORDER));
      return;
    }
    Swatch swatch = swatch(look, cursor);
    cell.fill(cell.area(), ' ', swatch.text());
    int middle = cell.height() / 2;
    for (int y = 0; y < cell.height(); y++) {
      for (int x = 0; x < cell.width(); x++) {
        if (!path.isEmpty(area.x() + x, area.y() + y)) {
          cell.put(x, y, path.glyph(area.x() + x, area.y() + y), swatch.strong());
        }
      }
    }
    if (look.sign() == null
        && cell.width() >= 5
        && cell.height() > 1
        && Double.isFinite(styles.cells().value(look.state()))) {
      cell.textCentred(0, styles.text(look.state(), cell.width() - 1), swatch.faint());
    }
    boolean stop =
        stops.stream().map(this::car).anyMatch(car -> car.row() == row && car.column() == column);
    char glyph = glyph(look, stop, styles.board().terrain(layer, row, column));
    if (glyph != ' ') {
      cell.put((cell.width() - 1) / 2, middle, glyph, swatch.strong());
    }
  }

  private Swatch swatch(CellStyle look, boolean cursor) {
    if (cursor || look.mark().urgent()) {
      return styles.palette().of(cursor ? NamedColour.CURSOR : look.mark().colour());
    }
    // Tarmac must show against the ground even where nothing is known.
    boolean blank = look.swatch().equals(styles.palette().of(NamedColour.UNKNOWN));
    return blank ? styles.palette().of(NamedColour.OTHER_ZERO) : look.swatch();
  }

  private static char glyph(CellStyle look, boolean stop, Terrain terrain) {
    Sign sign = look.sign();
    if (look.mark().urgent()) {
      return look.mark().glyph();
    }
    return stop ? '●' : sign != null ? sign.icon : terrain == Terrain.START ? 'S' : ' ';
  }
}
