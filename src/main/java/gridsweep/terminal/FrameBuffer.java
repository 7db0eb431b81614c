package gridsweep.terminal;

import static com.googlecode.lanterna.TextCharacter.DEFAULT_CHARACTER;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.TextCharacter;
import gridsweep.view.canvas.Surface;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A surface to draw on, and the bytes that bring a terminal up to date with it. Lanterna's own
 * screen looks up every cell's Unicode block several times a frame, a third of a server's work.
 */
final class FrameBuffer implements Surface {
  /** Stands among the glyphs shown for the right half of a wide one. */
  private static final char RIGHT_HALF = 0;

  /** No object for each cell: with hundreds of players, those would lengthen every collection. */
  private static final class Cells {
    final char[] glyphs;
    final String[] marks;
    final TextCharacter[] blanks;

    Cells(int count) {
      glyphs = new char[count];
      marks = new String[count];
      blanks = new TextCharacter[count];
    }

    void set(int cell, char glyph, String combined, TextCharacter blank) {
      glyphs[cell] = glyph;
      marks[cell] = combined;
      blanks[cell] = blank;
    }

    void clear() {
      Arrays.fill(glyphs, ' ');
      Arrays.fill(marks, "");
      Arrays.fill(blanks, DEFAULT_CHARACTER);
    }
  }

  private final FrameWriter writer = new FrameWriter();
  private int columns;
  private int rows;
  private Cells wanted = new Cells(0);
  private Cells shown = new Cells(0);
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
  public void put(int column, int row, char glyph, TextCharacter blank) {
    if (column >= 0 && row >= 0 && column < columns && row < rows) {
      wanted.set(row * columns + column, glyph, "", blank);
    }
  }

  @Override
  public void combine(int column, int row, char mark) {
    if (column >= 0 && row >= 0 && column < columns && row < rows) {
      wanted.marks[row * columns + column] += mark;
    }
  }

  /** Starts a blank frame. */
  void start(TerminalSize size) {
    if (size.getColumns() != columns || size.getRows() != rows) {
      columns = size.getColumns();
      rows = size.getRows();
      wanted = new Cells(columns * rows);
      shown = new Cells(columns * rows);
      invalidate();
    }
    wanted.clear();
  }

  /** Returns something that draws the present frame again, as far as it then fits. */
  Consumer<Surface> picture() {
    char[] glyphs = wanted.glyphs.clone();
    String[] marks = wanted.marks.clone();
    TextCharacter[] blanks = wanted.blanks.clone();
    int width = columns;
    return surface -> {
      for (int cell = 0; cell < glyphs.length; cell++) {
        surface.put(cell % width, cell / width, glyphs[cell], blanks[cell]);
        for (int i = 0; i < marks[cell].length(); i++) {
          surface.combine(cell % width, cell / width, marks[cell].charAt(i));
        }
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
      shown.clear();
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
    char glyph = wanted.glyphs[cell];
    TextCharacter blank = wanted.blanks[cell];
    String marks = wanted.marks[cell];
    if (glyph == shown.glyphs[cell]
        && marks.equals(shown.marks[cell])
        && blank.equals(shown.blanks[cell])) {
      // Keeping the old object lets the new one die young.
      wanted.blanks[cell] = shown.blanks[cell];
      return !last && shown.glyphs[cell + 1] == RIGHT_HALF ? 2 : 1;
    }
    int width = !last && glyph > 127 && TerminalTextUtils.isCharDoubleWidth(glyph) ? 2 : 1;
    writer.write(column, row, glyph + marks, blank, width);
    shown.set(cell, glyph, marks, blank);
    if (width == 2) {
      shown.set(cell + 1, RIGHT_HALF, "", blank);
    }
    return width;
  }
}
