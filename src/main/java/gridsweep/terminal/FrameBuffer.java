package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.graphics.TextImage;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.StyledCharacter;
import org.jspecify.annotations.Nullable;

/**
 * A Lanterna image to draw a frame on, and the bytes that show what has changed. Lanterna's own
 * screen sorts the changed cells in a tree, which took two fifths of a frame.
 */
final class FrameBuffer {
  private final TextImage frame;
  private final TextImage shown;
  private final FrameWriter writer = new FrameWriter();
  private boolean invalid = true;

  FrameBuffer(TerminalSize size) {
    frame = new BasicTextImage(size, StyledCharacter.BLANK);
    shown = new BasicTextImage(size, StyledCharacter.BLANK);
  }

  TerminalSize size() {
    return frame.getSize();
  }

  void clear() {
    frame.setAll(StyledCharacter.BLANK);
  }

  TextGraphics graphics() {
    return frame.newTextGraphics();
  }

  /** Returns a copy of the frame as drawn so far. */
  TextImage snapshot() {
    TextImage copy = new BasicTextImage(size(), StyledCharacter.BLANK);
    frame.copyTo(copy);
    return copy;
  }

  /** Draws a snapshot, as far as it fits. Lanterna's drawImage would erase its wide characters. */
  void restore(TextImage snapshot) {
    snapshot.copyTo(frame);
  }

  /** Makes the next frame a whole one, because something else has written to the terminal. */
  void invalidate() {
    invalid = true;
  }

  /** Returns the bytes that replace a row at once. The next frame puts the row back. */
  byte[] overwrite(int row, String text) {
    TextImage changed = new BasicTextImage(size(), StyledCharacter.BLANK);
    shown.copyTo(changed);
    for (int column = 0; column < size().getColumns(); column++) {
      String glyph = column < text.length() ? text.substring(column, column + 1) : " ";
      changed.setCharacterAt(column, row, new StyledCharacter(glyph, Style.PLAIN));
    }
    return changes(changed, null);
  }

  /** Returns the bytes that bring the terminal up to date; a null cursor is hidden. */
  byte[] changes(@Nullable TerminalPosition cursor) {
    return changes(frame, cursor);
  }

  private byte[] changes(TextImage wanted, @Nullable TerminalPosition cursor) {
    if (invalid) {
      writer.reset();
      shown.setAll(StyledCharacter.BLANK);
      invalid = false;
    }
    for (int row = 0; row < size().getRows(); row++) {
      writeRow(wanted, row);
    }
    wanted.copyTo(shown);
    writer.showCursor(cursor != null);
    if (cursor != null) {
      writer.moveTo(cursor.getColumn(), cursor.getRow());
    }
    return writer.drain();
  }

  private void writeRow(TextImage wanted, int row) {
    int columns = size().getColumns();
    boolean halfErased = false;
    int column = 0;
    while (column < columns) {
      TextCharacter now = wanted.getCharacterAt(column, row);
      TextCharacter before = shown.getCharacterAt(column, row);
      boolean changed = halfErased || !now.equals(before);
      if (changed) {
        writer.moveTo(column, row);
        writer.put(now);
      }
      column += now.isDoubleWidth() ? 2 : 1;
      // Writing over the left half of a wide character erases its right half too.
      halfErased =
          changed && shown.getCharacterAt(Math.min(column, columns) - 1, row).isDoubleWidth();
    }
  }
}
