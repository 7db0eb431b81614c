package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Lanterna's escape sequences, gathered in memory so that a frame is one write. */
final class FrameWriter extends ANSITerminal {
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private TerminalSize size;
  private boolean cursorVisible;

  FrameWriter(TerminalSize size) {
    super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
    this.size = size;
  }

  /** Returns, and forgets, what has been written. */
  byte[] take() {
    byte[] bytes = pending.toByteArray();
    pending.reset();
    return bytes;
  }

  void resize(TerminalSize newSize) {
    size = newSize;
    onResized(newSize);
  }

  @Override
  protected TerminalSize findTerminalSize() {
    return size;
  }

  @Override
  protected void writeToTerminal(byte... bytes) {
    pending.writeBytes(bytes);
  }

  /** Lanterna's own version sends the encoder's spare NUL bytes too. */
  @Override
  public void putString(String text) {
    pending.writeBytes((Character.isISOControl(text.charAt(0)) ? "?" : text).getBytes(UTF_8));
  }

  /** Lanterna says this in every frame, even in one where nothing changed. */
  @Override
  public void setCursorVisible(boolean visible) throws IOException {
    if (visible != cursorVisible) {
      cursorVisible = visible;
      super.setCursorVisible(visible);
    }
  }

  /** The device enters and leaves the alternate screen itself, as it must from any thread. */
  @Override
  public void enterPrivateMode() {
    cursorVisible = false;
  }
}
