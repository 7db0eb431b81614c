package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Lanterna's escape sequences, only where needed, and gathered so that a frame is one write. */
final class FrameWriter extends ANSITerminal {
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private TextCharacter pen = TextCharacter.DEFAULT_CHARACTER;
  private int penColumn = -1;
  private int penRow = -1;
  private boolean cursorShown;

  FrameWriter() {
    super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
  }

  /** Brings a terminal in any state to a blank screen. */
  void wipe() throws IOException {
    resetPen();
    clearScreen();
    setCursorVisible(false);
    cursorShown = false;
    penRow = -1;
  }

  void write(int column, int row, String glyph, TextCharacter blank, int width) throws IOException {
    moveTo(column, row);
    if (!blank.getModifiers().equals(pen.getModifiers())) {
      resetPen();
      for (SGR modifier : blank.getModifiers()) {
        enableSGR(modifier);
      }
    }
    if (!blank.getForegroundColor().equals(pen.getForegroundColor())) {
      setForegroundColor(blank.getForegroundColor());
    }
    if (!blank.getBackgroundColor().equals(pen.getBackgroundColor())) {
      setBackgroundColor(blank.getBackgroundColor());
    }
    pen = blank;
    // Lanterna's putString would send its encoder's spare NUL bytes too.
    pending.writeBytes(glyph.getBytes(UTF_8));
    penColumn += width;
  }

  /** Places or hides the cursor, and returns the frame's bytes. */
  byte[] finish(@Nullable TerminalPosition cursor) throws IOException {
    if (cursor != null) {
      moveTo(cursor.getColumn(), cursor.getRow());
    }
    if (cursorShown != (cursor != null)) {
      cursorShown = cursor != null;
      setCursorVisible(cursorShown);
    }
    byte[] bytes = pending.toByteArray();
    pending.reset();
    return bytes;
  }

  private void moveTo(int column, int row) throws IOException {
    if (column != penColumn || row != penRow) {
      setCursorPosition(column, row);
      penColumn = column;
      penRow = row;
    }
  }

  private void resetPen() throws IOException {
    resetColorAndSGR();
    pen = TextCharacter.DEFAULT_CHARACTER;
  }

  @Override
  protected void writeToTerminal(byte... bytes) {
    pending.writeBytes(bytes);
  }
}
