package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Palette;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.Swatch;
import gridsweep.view.theme.Theme;
import gridsweep.world.board.RowBoard;
import org.apache.commons.lang3.math.NumberUtils;

/** Draws cells that have room for text: their colours, walls, frames and badges. */
final class Tiles {

  private final Model model;
  private final CellStyles styles;
  private final Cells cells;
  private final Viewport viewport;
  private final VisibleCells visible;
  private final int width;
  private final int height;

  /** Whether there is room for a frame round a value; if not, colour marks the cell. */
  private final boolean framed;

  /** Whether a table's cells are so small that a letter in each would make a soup. */
  private final boolean contoured;

  Tiles(Model model, CellStyles styles, Viewport viewport, VisibleCells visible) {
    this.model = model;
    this.styles = styles;
    this.cells = styles.cells();
    this.viewport = viewport;
    this.visible = visible;
    Zoom zoom = visible.zoom();
    width = zoom.width() - (zoom.width() >= 5 ? 1 : 0);
    height = zoom.height() - (zoom.height() >= 3 ? 1 : 0);
    framed = width >= TileText.WIDEST_VALUE;
    contoured =
        styles.board().hasTwoAxes()
            && !TileText.showsValues(width)
            && visible.canvas().theme().hasHalfBlocks();
  }

  void draw() {
    if (!TileText.showsValues(width)) {
      viewport.noteHiddenNumbers();
    }
    for (int row = visible.top(); row < visible.top() + visible.rows(); row++) {
      for (int column = visible.left(); column < visible.left() + visible.columns(); column++) {
        draw(row, column);
      }
    }
    if (contoured) {
      new PolicyContours(model, styles, visible).draw();
    }
  }

  private void draw(int row, int column) {
    CellStyle look = styles.at(visible.layer(), row, column);
    boolean cursor = viewport.hasCursorAt(visible.layer(), row, column);
    if (look.sign() == Sign.WALL && !cursor) {
      drawWall(row, column);
      return;
    }
    Swatch swatch = swatch(look, cursor && !framed, (row + column) % 2 == 1);
    Canvas cell = withGaps(row, column);
    Canvas tile = cell.region(0, 0, width, height);
    tile.fill(tile.area(), ' ', swatch.text());
    Rect gapBelow = new Rect(0, height, width, 1);
    if (cell.theme().hasHalfBlocks()) {
      cell.fill(gapBelow, '▀', Style.PLAIN.withForeground(swatch.colour()));
    } else {
      cell.fill(gapBelow, look.sign() == null ? swatch.shade() : ' ', Style.PLAIN);
    }
    if ((!contoured || look.mark() == Mark.AGENT)
        && new TileText(model, cells, tile, look, swatch, width < cell.width()).draw()) {
      viewport.noteHiddenNumbers();
    }
    if (styles.board() instanceof RowBoard && look.state() >= 0) {
      drawName(tile, look.state(), swatch);
    }
    if (framed && (cursor || look.mark() == Mark.NEXT)) {
      frame(tile, swatch.strong(), cursor);
    }
    // A cell of one row keeps its badge in the gap to its right, clear of its value.
    badges(height > 1 ? tile : cell, look, swatch);
  }

  /** Rows of states are no map, so a place does not tell which state it holds. */
  private void drawName(Canvas tile, int state, Swatch swatch) {
    String name = Line.of(model.stateName(state)).fit(width - (framed ? 2 : 0)).text();
    if (height >= 3 && cells.actionValues() == null) {
      tile.textCentred(0, name, swatch.faint());
    } else if (height == 2 && !NumberUtils.isDigits(name)) {
      tile.fill(tile.area(), ' ', swatch.text());
      tile.textCentred(0, name, swatch.faint());
      tile.textCentred(
          1, styles.text(state, Math.min(width - 1, TileText.WIDEST_VALUE)), swatch.strong());
    }
  }

  /** Draws a solid block that reaches across the gaps to the walls next to it. */
  private void drawWall(int row, int column) {
    Canvas cell = withGaps(row, column);
    Theme theme = cell.theme();
    int wide = isWall(row, column + 1) ? cell.width() : width;
    if (!theme.hasGreys()) {
      int tall = isWall(row + 1, column) ? cell.height() : height;
      cell.fill(
          new Rect(0, 0, wide, tall), theme.look().unicode() ? '░' : '#', theme.style(Role.DIM));
      return;
    }
    Swatch wall = styles.palette().of(NamedColour.WIDE_WALL);
    cell.fill(new Rect(0, 0, wide, height), ' ', wall.text());
    if (theme.hasHalfBlocks()) {
      cell.fill(new Rect(0, height, wide, 1), '▀', Style.PLAIN.withForeground(wall.colour()));
    }
    if (isWall(row + 1, column)) {
      cell.fill(
          new Rect(0, height, isWall(row + 1, column + 1) ? wide : width, 1), ' ', wall.text());
    }
  }

  private boolean isWall(int row, int column) {
    return row < styles.board().rows()
        && column < styles.board().columns()
        && styles.at(visible.layer(), row, column).sign() == Sign.WALL;
  }

  private Canvas withGaps(int row, int column) {
    Zoom zoom = visible.zoom();
    return visible.canvas().region(visible.x(column), visible.y(row), zoom.width(), zoom.height());
  }

  private Swatch swatch(CellStyle look, boolean cursor, boolean odd) {
    Palette palette = styles.palette();
    Mark mark = look.mark();
    if (cursor) {
      return palette.of(NamedColour.CURSOR);
    }
    if (mark.urgent() && !(framed && mark == Mark.NEXT)) {
      return palette.of(mark.colour());
    }
    if (look.sign() == Sign.WALL && visible.canvas().theme().hasGreys()) {
      return palette.of(NamedColour.WIDE_WALL);
    }
    if (mark == Mark.TRAIL && look.swatch().equals(palette.of(NamedColour.UNKNOWN))) {
      return palette.of(NamedColour.PATH);
    }
    boolean touching = height == visible.zoom().height();
    return touching && odd ? palette.chequered(look.swatch()) : look.swatch();
  }

  private void frame(Canvas tile, Style style, boolean cursor) {
    String parts = cursor ? "┏┓┗┛┃┃" : "┌┐└┘  ";
    if (height == 1) {
      tile.put(0, 0, '[', style);
      tile.put(width - 1, 0, ']', style);
      return;
    }
    for (int y = 0; y < height; y++) {
      int part = y == 0 ? 0 : y == height - 1 ? 2 : 4;
      if (parts.charAt(part) != ' ' && (part < 4 || cells.actionValues() == null)) {
        tile.put(0, y, parts.charAt(part), style);
        tile.put(width - 1, y, parts.charAt(part + 1), style);
      }
    }
  }

  /** Puts the map character and the mark into corners. */
  private void badges(Canvas tile, CellStyle look, Swatch swatch) {
    int inset = framed && height >= 3 && cells.actionValues() == null ? 1 : 0;
    // A sign's word fills the lower of two rows.
    int y = height >= 3 || look.sign() != null ? 0 : height - 1;
    int right = tile.width() - 1 - inset;
    if (look.tag() != ' ' && width > 1 && (height > 1 || width < TileText.FULL_ROW)) {
      tile.text(
          height > 1 && width >= 3 ? inset : right, y, String.valueOf(look.tag()), swatch.strong());
    }
    Mark mark = look.mark();
    if (mark != Mark.NONE && mark != Mark.AGENT && (width > 1 || mark.urgent())) {
      Style style =
          mark == Mark.READ || mark == Mark.TRAIL || (mark == Mark.CHANGED && !framed)
              ? swatch.strong()
              : styles.palette().of(mark.colour()).strong();
      tile.put(right, y, mark.glyph(), style);
    }
  }
}
