package gridsweep.view;

import gridsweep.solver.Model;
import gridsweep.view.Faces.Face;
import gridsweep.view.Faces.Sign;

/** Draws cells that have room for text: their colours, walls, frames and badges. */
final class Tiles {

  private final Model model;
  private final Faces faces;
  private final Cells cells;
  private final Viewport viewport;
  private final Window window;
  private final int width;
  private final int height;

  /** Whether there is room for a frame round a value; if not, colour marks the cell. */
  private final boolean framed;

  Tiles(Model model, Faces faces, Viewport viewport, Window window) {
    this.model = model;
    this.faces = faces;
    this.cells = faces.cells();
    this.viewport = viewport;
    this.window = window;
    Zoom zoom = window.zoom();
    width = zoom.width() - (zoom.width() >= 5 ? 1 : 0);
    height = zoom.height() - (zoom.height() >= 3 ? 1 : 0);
    framed = width >= TileText.WIDEST_VALUE;
  }

  void draw() {
    if (!TileText.showsValues(width, height)) {
      viewport.abridge();
    }
    for (int row = window.top(); row < window.top() + window.rows(); row++) {
      for (int column = window.left(); column < window.left() + window.columns(); column++) {
        draw(row, column);
      }
    }
  }

  private void draw(int row, int column) {
    Face face = faces.at(window.layer(), row, column);
    boolean cursor = viewport.hasCursorAt(window.layer(), row, column);
    if (face.sign() == Sign.WALL && !cursor) {
      drawWall(row, column);
      return;
    }
    Swatch swatch = swatch(face, cursor && !framed, (row + column) % 2 == 1);
    Canvas cell = withGaps(row, column);
    Canvas tile = cell.region(0, 0, width, height);
    tile.fill(tile.area(), ' ', swatch.text());
    Rect gapBelow = new Rect(0, height, width, 1);
    if (cell.theme().hasHalfBlocks()) {
      cell.fill(gapBelow, '▀', Style.PLAIN.ink(swatch.colour()));
    } else {
      cell.fill(gapBelow, face.sign() == null ? swatch.shade() : ' ', Style.PLAIN);
    }
    if (new TileText(model, cells, tile, face, swatch, width < cell.width()).draw()) {
      viewport.abridge();
    }
    if (framed && (cursor || face.mark() == Mark.NEXT)) {
      frame(tile, swatch.strong(), cursor);
    }
    // A cell of one row keeps its badge in the gap to its right, clear of its value.
    badges(height > 1 ? tile : cell, face, swatch);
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
    Swatch stone = faces.palette().of(Paint.STONE);
    cell.fill(new Rect(0, 0, wide, height), ' ', stone.text());
    if (theme.hasHalfBlocks()) {
      cell.fill(new Rect(0, height, wide, 1), '▀', Style.PLAIN.ink(stone.colour()));
    }
    if (isWall(row + 1, column)) {
      cell.fill(
          new Rect(0, height, isWall(row + 1, column + 1) ? wide : width, 1), ' ', stone.text());
    }
  }

  private boolean isWall(int row, int column) {
    return row < faces.board().rows()
        && column < faces.board().columns()
        && faces.at(window.layer(), row, column).sign() == Sign.WALL;
  }

  private Canvas withGaps(int row, int column) {
    Zoom zoom = window.zoom();
    return window.canvas().region(window.x(column), window.y(row), zoom.width(), zoom.height());
  }

  private Swatch swatch(Face face, boolean cursor, boolean odd) {
    Palette palette = faces.palette();
    Mark mark = face.mark();
    if (cursor) {
      return palette.of(Paint.CURSOR);
    }
    if (mark.urgent() && !(framed && mark == Mark.NEXT)) {
      return palette.of(Paint.of(mark));
    }
    if (face.sign() == Sign.WALL && window.canvas().theme().hasGreys()) {
      return palette.of(Paint.STONE);
    }
    if (mark == Mark.TRAIL && face.swatch().equals(palette.of(Paint.UNKNOWN))) {
      return palette.of(Paint.TRODDEN);
    }
    boolean touching = height == window.zoom().height();
    return touching && odd ? palette.chequered(face.swatch()) : face.swatch();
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
  private void badges(Canvas tile, Face face, Swatch swatch) {
    int inset = framed && height >= 3 && cells.actionValues() == null ? 1 : 0;
    int y = height >= 3 ? 0 : height - 1;
    int right = tile.width() - 1 - inset;
    if (face.tag() != ' ' && width > 1 && (height > 1 || width < TileText.FULL_ROW)) {
      tile.text(
          height > 1 && width >= 3 ? inset : right, y, String.valueOf(face.tag()), swatch.strong());
    }
    Mark mark = face.mark();
    if (mark != Mark.NONE && mark != Mark.AGENT && (width > 1 || mark.urgent())) {
      Style style =
          mark == Mark.READ || mark == Mark.TRAIL
              ? swatch.strong()
              : faces.palette().of(Paint.of(mark)).strong();
      tile.put(right, y, mark.glyph(), style);
    }
  }
}
