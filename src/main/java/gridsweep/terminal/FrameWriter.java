package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import gridsweep.view.theme.Style;

/** Collects a frame's characters as ANSI output, with no needless move or change of style. */
final class FrameWriter {
  private static final int NOWHERE = -1;

  private final StringBuilder pending = new StringBuilder();
  private TextColor foreground = Style.PLAIN.foreground();
  private TextColor background = Style.PLAIN.background();
  private boolean bold;
  private boolean reversed;
  private int column = NOWHERE;
  private int row = NOWHERE;
  private boolean cursorVisible;

  /** Blanks the screen and hides the cursor, whatever state the terminal is in. */
  void reset() {
    pending.setLength(0);
    resetStyle();
    pending.append("\033[2J\033[?25l");
    cursorVisible = false;
    row = NOWHERE;
  }

  private void resetStyle() {
    pending.append("\033[0m");
    foreground = Style.PLAIN.foreground();
    background = Style.PLAIN.background();
    bold = false;
    reversed = false;
  }

  void moveTo(int toColumn, int toRow) {
    if (toColumn != column || toRow != row) {
      pending.append("\033[").append(toRow + 1).append(';').append(toColumn + 1).append('H');
      column = toColumn;
      row = toRow;
    }
  }

  void put(TextCharacter character) {
    if (!foreground.equals(character.getForegroundColor())) {
      foreground = character.getForegroundColor();
      select(foreground.getForegroundSGRSequence());
    }
    if (!background.equals(character.getBackgroundColor())) {
      background = character.getBackgroundColor();
      select(background.getBackgroundSGRSequence());
    }
    if (bold != character.isBold()) {
      bold = !bold;
      pending.append(bold ? "\033[1m" : "\033[22m");
    }
    if (reversed != character.isReversed()) {
      reversed = !reversed;
      pending.append(reversed ? "\033[7m" : "\033[27m");
    }
    pending.append(character.getCharacterString());
    column += character.isDoubleWidth() ? 2 : 1;
  }

  private void select(byte[] colour) {
    pending.append("\033[");
    for (byte each : colour) {
      pending.append((char) each);
    }
    pending.append('m');
  }

  void showCursor(boolean visible) {
    if (visible != cursorVisible) {
      cursorVisible = visible;
      pending.append(visible ? "\033[?25h" : "\033[?25l");
    }
  }

  /** Returns what has been written since the last call, to be sent in one write. */
  byte[] drain() {
    byte[] bytes = pending.toString().getBytes(UTF_8);
    pending.setLength(0);
    return bytes;
  }
}
