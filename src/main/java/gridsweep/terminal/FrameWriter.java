package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A Lanterna terminal that collects its output, so that a whole frame is sent in one write. */
final class FrameWriter extends ANSITerminal {
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private final TerminalSize size;
  private boolean cursorVisible;

  FrameWriter(TerminalSize size) {
    super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
    this.size = size;
  }

  /** Blanks the screen and hides the cursor, whatever state the terminal is in. */
  void reset() throws IOException {
    pending.reset();
    resetColorAndSGR();
    clearScreen();
    super.setCursorVisible(false);
    cursorVisible = false;
  }

  /** Returns what has been written since the last call. */
  byte[] drain() {
    byte[] bytes = pending.toByteArray();
    pending.reset();
    return bytes;
  }

  /** Lanterna's screen calls this at every refresh, but an unchanged frame should send nothing. */
  @Override
  public void setCursorVisible(boolean visible) throws IOException {
    if (visible != cursorVisible) {
      cursorVisible = visible;
      super.setCursorVisible(visible);
    }
  }

  /** Lanterna's own version would send its encoder's spare NUL bytes too. */
  @Override
  public void putString(String text) {
    pending.writeBytes(text.getBytes(UTF_8));
  }

  @Override
  protected TerminalSize findTerminalSize() {
    return size;
  }

  @Override
  protected void writeToTerminal(byte... bytes) {
    pending.writeBytes(bytes);
  }
}
