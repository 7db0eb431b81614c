package gridsweep.view;

import gridsweep.world.Board;
import gridsweep.world.Terrain;
import org.jspecify.annotations.Nullable;

/** What each place of a board looks like, at any zoom. */
record Faces(Board board, Cells cells, Scale scale, Palette palette) {

  /**
   * A place's colour, and either its state or the word and icon that it shows instead of a value.
   *
   * @param tag a character for the corner, or a space
   */
  record Face(Swatch swatch, int state, Mark mark, @Nullable Sign sign, char tag) {}

  /** The places that show no value. */
  enum Sign {
    WALL(Paint.WALL, ' ', ""),
    FOG(Paint.FOG, '?', ""),
    GOAL(Paint.GOAL, '★', "goal"),
    HOLE(Paint.DANGER, '○', "hole"),
    CLIFF(Paint.DANGER, '▼', "cliff"),
    END(Paint.END, '■', "end"),
    VOID(Paint.UNKNOWN, ' ', "");

    final Paint paint;
    final char icon;
    final String word;

    Sign(Paint paint, char icon, String word) {
      this.paint = paint;
      this.icon = icon;
      this.word = word;
    }
  }

  Face at(int layer, int row, int column) {
    int state = board.stateAt(layer, row, column);
    Terrain terrain = board.terrain(layer, row, column);
    Mark mark = state < 0 ? Mark.NONE : cells.mark(state);
    Sign sign = cells.hidden(layer, row, column) ? Sign.FOG : sign(terrain);
    if (sign != null) {
      return new Face(palette.of(sign.paint), state, mark, sign, ' ');
    }
    char symbol = terrain == Terrain.START ? 'S' : board.symbol(layer, row, column);
    char tag =
        symbol == '.' || symbol == 'F' || terrain == Terrain.EXIT || !cells.tagged() ? ' ' : symbol;
    return new Face(palette.of(cells.value(state), scale), state, mark, null, tag);
  }

  private static @Nullable Sign sign(Terrain terrain) {
    return switch (terrain) {
      case WALL -> Sign.WALL;
      case GOAL -> Sign.GOAL;
      case HOLE -> Sign.HOLE;
      case CLIFF -> Sign.CLIFF;
      case END -> Sign.END;
      case VOID -> Sign.VOID;
      case FLOOR, START, EXIT, JUMP, PRIZE, HAZARD -> null;
    };
  }
}
