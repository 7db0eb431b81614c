package gridsweep.view;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.Faces.Face;
import gridsweep.view.Faces.Sign;

/** Draws cells that have room for text: a value, arrows and marks, as far as they fit. */
final class Tiles {
  private static final int NARROWEST_VALUE = 3;
  private static final int WIDEST_VALUE = 7;

  private final Model model;
  private final Faces faces;
  private final Cells cells;
  private final Viewport viewport;
  private final Window window;
  private final int width;
  private final int height;

  Tiles(Model model, Faces faces, Viewport viewport, Window window) {
    this.model = model;
    this.faces = faces;
    this.cells = faces.cells();
    this.viewport = viewport;
    this.window = window;
    Zoom zoom = window.zoom();
    width = zoom.width() - (zoom.width() >= 5 ? 1 : 0);
    height = zoom.height() - (zoom.height() >= 3 ? 1 : 0);
  }

  void draw() {
    if (width < (height > 1 ? NARROWEST_VALUE : 4)) {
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
    boolean framed = width >= WIDEST_VALUE;
    Swatch swatch = swatch(face, cursor && !framed, (row + column) % 2 == 1);
    Canvas cell =
        window.canvas().region(window.x(column), window.y(row), width, window.zoom().height());
    Canvas tile = cell.region(0, 0, width, height);
    if (face.sign() == Sign.WALL && !cursor) {
      drawWall(row, column);
      return;
    }
    tile.fill(tile.area(), ' ', swatch.text());
    if (cell.theme().hasHalfBlocks()) {
      cell.fill(new Rect(0, height, width, 1), '▀', Style.PLAIN.ink(swatch.colour()));
    } else {
      cell.fill(
          new Rect(0, height, width, 1), face.sign() == null ? swatch.shade() : ' ', Style.PLAIN);
    }
    content(tile, face, swatch);
    if (framed && (cursor || face.mark() == Mark.NEXT)) {
      frame(tile, swatch.strong(), cursor);
    }
    // A cell of one row keeps its badge in the gap to its right, clear of its value.
    corners(height > 1 ? tile : withGap(row, column), face, swatch);
  }

  /** Draws a solid block that reaches across the gaps to the walls next to it. */
  private void drawWall(int row, int column) {
    Zoom zoom = window.zoom();
    Canvas cell =
        window.canvas().region(window.x(column), window.y(row), zoom.width(), zoom.height());
    Theme theme = cell.theme();
    int wide = isWall(row, column + 1) ? zoom.width() : width;
    if (!theme.hasGreys()) {
      int tall = isWall(row + 1, column) ? zoom.height() : height;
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

  private Canvas withGap(int row, int column) {
    return window.canvas().region(window.x(column), window.y(row), window.zoom().width(), 1);
  }

  private Swatch swatch(Face face, boolean cursor, boolean odd) {
    Palette palette = faces.palette();
    Mark mark = face.mark();
    if (cursor) {
      return palette.of(Paint.CURSOR);
    }
    if (mark == Mark.AGENT || (mark.urgent() && (width < WIDEST_VALUE || mark != Mark.NEXT))) {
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

  private void content(Canvas tile, Face face, Swatch swatch) {
    int y = (height - 1) / 2;
    Sign sign = face.sign();
    if (face.mark() == Mark.AGENT && (height == 1 || sign != null)) {
      centre(tile, y, "@", swatch.strong());
    } else if (sign != null) {
      String word = word(sign, face.state());
      boolean worded = !word.isEmpty() && word.length() <= width;
      boolean both = worded && height > 1;
      centre(tile, y, worded && !both ? word : String.valueOf(sign.icon), swatch.strong());
      centre(tile, y + 1, both ? word : "", swatch.faint());
    } else {
      ActionValues q = cells.actionValues();
      if (q == null || !new ActionValueTile(model, face.state(), q, cells).draw(tile, swatch)) {
        if (q != null && model.actions(face.state()) > 1) {
          viewport.abridge();
        }
        valueAndArrows(tile, face, swatch, y);
      }
    }
  }

  private String word(Sign sign, int state) {
    String prize = sign == Sign.GOAL || sign == Sign.HOLE ? cells.prize(state) : "";
    String both = (sign.word + " " + prize).strip();
    return both.length() <= width || prize.isEmpty() ? both : prize;
  }

  private void valueAndArrows(Canvas tile, Face face, Swatch swatch, int y) {
    int state = face.state();
    boolean spaced = width < window.zoom().width();
    int room =
        width >= WIDEST_VALUE
            ? Math.min(WIDEST_VALUE, width - 2)
            : width - (spaced || width < 4 ? 0 : 1);
    boolean badged = face.tag() != ' ' || face.mark() != Mark.NONE;
    if (badged && height == 1 && width > 1 && !spaced) {
      room = width - 1;
    }
    boolean shared = height == 2 && badged;
    int lowerRoom = height > 1 ? width - (shared ? 2 : 0) : width >= 6 ? 1 : Math.min(room, 3);
    String lower = face.mark() == Mark.AGENT ? "@" : cells.note(state, lowerRoom);
    lower = lower.isEmpty() ? Arrows.of(model, state, cells.actions(state), lowerRoom) : lower;
    if (height > 1) {
      boolean bare = face.mark() == Mark.AGENT && cells.label(state, WIDEST_VALUE).equals("·");
      centre(
          tile,
          y,
          room >= NARROWEST_VALUE && !bare ? cells.label(state, room) : "",
          swatch.strong());
      centre(
          tile,
          bare ? y : y + 1,
          lower,
          face.mark() == Mark.AGENT ? swatch.strong() : swatch.text());
    } else if (width >= 6) {
      String tag = String.valueOf(face.tag()).strip();
      // Next to a value, an action that is a number would read as one more digit.
      String action = Arrows.numbered(model, state) ? "" : lower;
      int x =
          centre(
              tile, y, cells.label(state, width - 1 - tag.length()) + action + tag, swatch.text());
      tile.text(x - tag.length(), y, tag, swatch.strong());
    } else {
      String label = lower.isEmpty() || room >= 4 ? cells.label(state, room) : "";
      boolean readable =
          !label.isEmpty()
              && !label.startsWith("#")
              && (room >= NARROWEST_VALUE || isExact(state, label));
      centre(
          tile,
          y,
          readable ? label : lower.isEmpty() ? String.valueOf(swatch.shade()) : lower,
          swatch.text());
    }
  }

  // In one or two characters, 0.4 would read as 0.
  private boolean isExact(int state, String label) {
    return cells.value(state) == Math.rint(cells.value(state))
        || Character.isLetter(label.charAt(0));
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

  private void corners(Canvas tile, Face face, Swatch swatch) {
    int inset = width >= WIDEST_VALUE && height >= 3 && cells.actionValues() == null ? 1 : 0;
    int y = height >= 3 ? 0 : height - 1;
    int right = tile.width() - 1 - inset;
    if (face.tag() != ' ' && width > 1 && (height > 1 || width < 6)) {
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

  /** Writes text in the middle of a row, and returns the column after it. */
  static int centre(Canvas tile, int y, String text, Style style) {
    return tile.text((tile.width() - Glyphs.width(text)) / 2, y, text, style);
  }
}
