package gridsweep.terminal;

import static com.googlecode.lanterna.TextCharacter.DEFAULT_CHARACTER;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.TextCharacter;
import gridsweep.view.Surface;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A surface to draw on, and the bytes that bring a terminal up to date with it. Lanterna's own
 * screen looks up every cell's Unicode block several times a frame, a third of a server's work.
 */
final class Display implements Surface {
  private final FrameWriter writer = new FrameWriter();
  private int columns;
  private int rows;
  private TextCharacter[] wanted = {};

  /** Null stands for the right half of a wide character. */
  private @Nullable TextCharacter[] shown = {};

  private boolean stale;

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public void put(int column, int row, TextCharacter character) {
    if (column >= 0 && row >= 0 && column < columns && row < rows) {
      wanted[row * columns + column] = character;
    }
  }

  /** Starts a blank frame. */
  void start(TerminalSize size) {
    if (size.getColumns() != columns || size.getRows() != rows) {
      columns = size.getColumns();
      rows = size.getRows();
      wanted = new TextCharacter[columns * rows];
      shown = new TextCharacter[columns * rows];
      invalidate();
    }
    Arrays.fill(wanted, DEFAULT_CHARACTER);
  }

  /** Returns something that draws the present frame again, as far as it then fits. */
  Consumer<Surface> picture() {
    TextCharacter[] copy = wanted.clone();
    int width = columns;
    return surface -> {
      for (int cell = 0; cell < copy.length; cell++) {
        surface.put(cell % width, cell / width, copy[cell]);
      }
    };
  }

  /** Makes the next frame a whole one, because something else has written to the terminal. */
  void invalidate() {
    stale = true;
  }

  byte[] changes(@Nullable TerminalPosition cursor) throws IOException {
    if (stale) {
      writer.wipe();
      Arrays.fill(shown, DEFAULT_CHARACTER);
      stale = false;
    }
    for (int row = 0; row < rows; row++) {
      int column = 0;
      while (column < columns) {
        column += update(column, row);
      }
    }
    return writer.finish(cursor);
  }

  /** Writes a cell if it has changed, and returns its width. */
  private int update(int column, int row) throws IOException {
    int cell = row * columns + column;
    boolean last = column == columns - 1;
    TextCharacter character = wanted[cell];
    TextCharacter before = shown[cell];
    if (before != null && before.equals(character)) {
      // Keeping the old object lets the new one die young. With hundreds of players, frames that
      // outlive a collection would soon force a full one, which everybody feels.
      wanted[cell] = before;
      return !last && shown[cell + 1] == null ? 2 : 1;
    }
    char glyph = character.getCharacterString().charAt(0);
    int width = !last && glyph > 127 && TerminalTextUtils.isCharDoubleWidth(glyph) ? 2 : 1;
    writer.write(column, row, character, width);
    shown[cell] = character;
    if (width == 2) {
      shown[cell + 1] = null;
    }
    return width;
  }
}
