package gridsweep.view.board;

import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Palette;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import org.jspecify.annotations.Nullable;

/** What each place of a board looks like, at any zoom. */
record CellStyles(Board board, Cells cells, ColourScale scale, Palette palette) {

  /**
   * A place's colour, and either its state or the word and icon that it shows instead of a value.
   *
   * @param tag a character for the corner, or a space
   */
  record CellStyle(Swatch swatch, int state, Mark mark, @Nullable Sign sign, char tag) {}

  /** The places that show no value. */
  enum Sign {
    WALL(NamedColour.WALL, ' ', ""),
    FOG(NamedColour.FOG, '?', ""),
    GOAL(NamedColour.GOAL, '★', "goal"),
    HOLE(NamedColour.DANGER, '○', "hole"),
    CLIFF(NamedColour.DANGER, '▼', "cliff"),
    END(NamedColour.END, '■', "end"),
    VOID(NamedColour.UNKNOWN, ' ', "");

    final NamedColour colour;
    final char icon;
    final String word;

    Sign(NamedColour colour, char icon, String word) {
      this.colour = colour;
      this.icon = icon;
      this.word = word;
    }
  }

  CellStyle of(int state) {
    return at(board.layerOf(state), board.rowOf(state), board.columnOf(state));
  }

  /** Returns a state's value, or the sign that it shows instead. */
  String text(int state, int width) {
    Sign sign = of(state).sign();
    if (sign == null) {
      return cells.label(state, width);
    }
    return String.valueOf(sign.icon);
  }

  CellStyle at(int layer, int row, int column) {
    int state = board.stateAt(layer, row, column);
    Terrain terrain = board.terrain(layer, row, column);
    Mark mark = state < 0 ? Mark.NONE : cells.mark(state);
    Sign sign = cells.hidden(layer, row, column) ? Sign.FOG : sign(terrain);
    if (sign != null) {
      return new CellStyle(palette.of(sign.colour), state, mark, sign, ' ');
    }
    char symbol = terrain == Terrain.START ? 'S' : board.symbol(layer, row, column);
    char tag =
        symbol == '.' || symbol == 'F' || terrain == Terrain.EXIT || !cells.tagged() ? ' ' : symbol;
    return new CellStyle(palette.of(cells.value(state), scale), state, mark, null, tag);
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
