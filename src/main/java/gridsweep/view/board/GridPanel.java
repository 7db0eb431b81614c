package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.view.theme.ColourMath;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import gridsweep.world.board.TrackBoard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** One layer of a board of rows and columns, as a vector drawing. */
record GridPanel(Heatmap map, int layer) implements FigurePanel {
  private static final double LARGEST_CELL = 180;

  /** Cells of a larger board are merged into squares, which bounds the size of the file. */
  private static final int MOST_SQUARES = 50_000;

  private static final double LABEL_TYPE = 14;
  private static final double COLOUR_BAR = 70;

  private Board board() {
    return map.world().board();
  }

  @Override
  public String title() {
    String name =
        board().panes() > 1
            ? board().layerName(layer)
            : board() instanceof TrackBoard ? "at the best speed" : "";
    return name.isEmpty() || map.title().isEmpty() ? map.title() + name : map.title() + ", " + name;
  }

  private int stride() {
    double squares = Math.sqrt((double) board().rows() * board().columns() / MOST_SQUARES);
    return (int) Math.ceil(Math.max(squares, Math.max(board().rows(), board().columns()) / 1200.0));
  }

  private boolean windy() {
    return IntStream.range(0, board().columns()).anyMatch(column -> board().wind(column) != 0);
  }

  /** Returns the room that the labels and the colour bar leave. */
  private Box inner(Box room) {
    boolean labels = board().needsLabels();
    return room.inset(
        labels ? 56 : 0,
        0,
        map.cells().banded() && !labels ? 0 : COLOUR_BAR,
        labels ? 46 : windy() || stride() > 1 ? 28 : 0);
  }

  private double cell(Box room) {
    Box inner = inner(room);
    return Math.min(
        LARGEST_CELL, Math.min(inner.width() / board().columns(), inner.height() / board().rows()));
  }

  /** A board that is far longer than it is wide would be a hairline, so its cells are stretched. */
  private Box grid(Box room) {
    Box inner = inner(room);
    double least = cell(room) < CellDrawing.SMALLEST ? 60 : 0;
    return new Box(
        inner.x(),
        inner.y(),
        Math.max(least, cell(room) * board().columns()),
        Math.max(least, cell(room) * board().rows()));
  }

  @Override
  public Box fit(Box room) {
    Box grid = grid(room);
    Box inner = inner(room);
    return room.inset(0, 0, inner.width() - grid.width(), inner.height() - grid.height());
  }

  private Box place(Box grid, int row, int column, int rows, int columns) {
    double width = grid.width() / board().columns();
    double height = grid.height() / board().rows();
    return new Box(
        grid.x() + column * width,
        grid.y() + row * height,
        Math.min(columns, board().columns() - column) * width,
        Math.min(rows, board().rows() - row) * height);
  }

  @Override
  public void draw(Drawing drawing, Box box) {
    Box grid = grid(box);
    CellStyles styles = map.styles(drawing.palette());
    TrackView track = new TrackView(map.world().model(), styles, new Viewport());
    boolean isTrack = board() instanceof TrackBoard;
    IntBinaryOperator layers = isTrack ? track::shownLayer : (row, column) -> layer;
    drawColours(drawing, grid, styles, layers);
    if (cell(box) >= CellDrawing.SMALLEST) {
      drawCells(drawing, grid, styles, layers);
    }
    if (isTrack) {
      drawPath(drawing, grid, track);
    }
    if (map.cells().banded()) {
      new BandDrawing(styles, layer, grid).draw(drawing);
    } else {
      drawColourBar(drawing, new Box(grid.right() + 10, grid.y(), 12, grid.height()));
    }
    drawing.stroke(new Outline().rectangle(grid), drawing.muted(), 1.2);
    drawLabels(drawing, grid);
  }

  private void drawColours(Drawing drawing, Box grid, CellStyles styles, IntBinaryOperator layers) {
    int stride = stride();
    Map<Integer, Outline> areas = new LinkedHashMap<>();
    for (int row = 0; row < board().rows(); row += stride) {
      int from = 0;
      int colour = colour(styles, layers, row, 0, stride);
      for (int column = stride; from < board().columns(); column += stride) {
        int next = column < board().columns() ? colour(styles, layers, row, column, stride) : -1;
        if (next != colour) {
          areas
              .computeIfAbsent(colour, unused -> new Outline())
              .rectangle(place(grid, row, from, stride, column - from));
          from = column;
          colour = next;
        }
      }
    }
    areas.forEach((colour, area) -> drawing.tile(area, colour));
  }

  /** A square of several cells shows a goal if it has one, or else its first value. */
  private int colour(CellStyles styles, IntBinaryOperator layers, int top, int left, int stride) {
    CellStyle shown = styles.at(layers.applyAsInt(top, left), top, left);
    for (int row = top; row < Math.min(top + stride, board().rows()); row++) {
      for (int column = left; column < Math.min(left + stride, board().columns()); column++) {
        int at = layers.applyAsInt(row, column);
        if (shown.sign() == null && board().terrain(at, row, column) != Terrain.GOAL) {
          continue;
        }
        CellStyle cell = styles.at(at, row, column);
        if (cell.sign() == Sign.GOAL) {
          return ColourMath.rgb(cell.swatch().colour());
        }
        shown = shown.sign() != null && cell.sign() == null ? cell : shown;
      }
    }
    return ColourMath.rgb(shown.swatch().colour());
  }

  private void drawCells(Drawing drawing, Box grid, CellStyles styles, IntBinaryOperator layers) {
    Outline lines = new Outline();
    for (int row = 1; row < board().rows(); row++) {
      double y = place(grid, row, 0, 1, 1).y();
      lines.move(grid.x(), y).line(grid.right(), y);
    }
    for (int column = 1; column < board().columns(); column++) {
      double x = place(grid, 0, column, 1, 1).x();
      lines.move(x, grid.y()).line(x, grid.bottom());
    }
    double size = grid.width() / board().columns();
    drawing.stroke(lines, drawing.background(), Math.min(1.5, size / 40));
    for (int row = 0; row < board().rows(); row++) {
      for (int column = 0; column < board().columns(); column++) {
        CellStyle style = styles.at(layers.applyAsInt(row, column), row, column);
        // A track's cell stands for many velocities, so one's value and action would mislead.
        if (style.sign() != null || !(board() instanceof TrackBoard)) {
          new CellDrawing(drawing, map, style, place(grid, row, column, 1, 1)).draw();
        }
      }
    }
  }

  private void drawPath(Drawing drawing, Box grid, TrackView track) {
    Outline steps = new Outline();
    Outline dots = new Outline();
    List<Integer> stops = track.stops();
    for (int state : stops) {
      TrackBoard.Car car = track.arriving(state, stops);
      Box to = place(grid, car.row(), car.column(), 1, 1);
      steps
          .move(to.middleX() - car.right() * to.width(), to.middleY() + car.up() * to.height())
          .line(to.middleX(), to.middleY());
      dots.circle(to.middleX(), to.middleY(), 4);
    }
    drawing.stroke(steps, drawing.background(), 6);
    drawing.stroke(steps, drawing.foreground(), 2.5);
    drawing.fill(dots, drawing.foreground());
  }

  private void drawColourBar(Drawing drawing, Box bar) {
    ColourScale scale = map.scale();
    if (scale.low() == scale.high()) {
      return;
    }
    int steps = 32;
    for (int step = 0; step < steps; step++) {
      double height = bar.height() / steps;
      Swatch swatch = drawing.palette().of(scale.at(1 - (step + 0.5) / steps), scale);
      drawing.tile(
          new Outline().rectangle(new Box(bar.x(), bar.y() + step * height, bar.width(), height)),
          ColourMath.rgb(swatch.colour()));
    }
    Lettering small = Lettering.of(LABEL_TYPE, drawing.muted()).leftAligned();
    drawing.text(bar.right() + 5, bar.y() + 7, Numbers.rough(scale.high()), small);
    drawing.text(bar.right() + 5, bar.bottom() - 7, Numbers.rough(scale.low()), small);
  }

  private void drawLabels(Drawing drawing, Box grid) {
    Board board = board();
    Lettering small = Lettering.of(LABEL_TYPE, drawing.muted());
    if (board.needsLabels()) {
      int rows = every(board.rows(), grid.height(), LABEL_TYPE + 2);
      for (int row = board.rows() - 1; row >= 0; row -= rows) {
        double y = place(grid, row, 0, 1, 1).middleY();
        drawing.text(grid.x() - 5, y, board.rowLabel(row), small.rightAligned(), 36);
      }
      double widest = Lettering.width(board.columnLabel(board.columns() - 1), LABEL_TYPE) + 3;
      int columns = every(board.columns(), grid.width(), widest);
      for (int column = 0; column < board.columns(); column += columns) {
        double x = place(grid, 0, column, 1, 1).middleX();
        drawing.text(x, grid.bottom() + 13, board.columnLabel(column), small);
      }
      drawing.upwards(grid.x() - 42, grid.middleY(), board.rowAxis(), grid.height() + 20);
      drawing.text(
          grid.middleX(),
          grid.bottom() + 35,
          board.columnAxis(),
          drawing.label(),
          grid.width() + 20);
    } else if (stride() > 1) {
      String size = Numbers.count(board.rows()) + " × " + Numbers.count(board.columns());
      String text = size + " cells, drawn in squares of " + stride() + " × " + stride();
      drawing.text(grid.x(), grid.bottom() + 17, text, small.leftAligned());
    } else if (grid.width() / board.columns() >= 24) {
      for (int column = 0; column < board.columns(); column++) {
        int wind = board.wind(column);
        String text = wind == 0 ? "" : (wind > 0 ? "↑" : "↓") + Math.abs(wind);
        drawing.text(
            place(grid, 0, column, 1, 1).middleX(), grid.bottom() + 17, text, drawing.label());
      }
    }
  }

  /** Returns how many places apart labels of a size must stand: 1, 5, 10, 50 and so on. */
  private static int every(int places, double length, double size) {
    int step = 1;
    for (boolean five = true; step * length / places < size; five = !five) {
      step *= five ? 5 : 2;
    }
    return step;
  }
}
