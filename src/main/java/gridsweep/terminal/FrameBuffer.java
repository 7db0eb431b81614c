package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.screen.ScreenBuffer;
import com.googlecode.lanterna.screen.TerminalScreen;
import gridsweep.view.theme.StyledCharacter;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Lanterna's screen at one size: a frame to draw on, and the bytes that show what has changed. */
final class FrameBuffer extends TerminalScreen {
  private final FrameWriter writer;
  private boolean invalid = true;

  private FrameBuffer(FrameWriter writer) throws IOException {
    super(writer, StyledCharacter.BLANK);
    this.writer = writer;
  }

  static FrameBuffer of(TerminalSize size) {
    try {
      FrameBuffer buffer = new FrameBuffer(new FrameWriter(size));
      buffer.startScreen();
      return buffer;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Draws straight into the back buffer. The screen would take a lock for every cell. */
  @Override
  public TextGraphics newTextGraphics() {
    return getBackBuffer().newTextGraphics();
  }

  /** Returns a copy of the frame as drawn so far. */
  ScreenBuffer snapshot() {
    ScreenBuffer copy = new ScreenBuffer(getTerminalSize(), StyledCharacter.BLANK);
    getBackBuffer().copyTo(copy);
    return copy;
  }

  /** Draws a snapshot, as far as it fits. Lanterna's drawImage would erase its wide characters. */
  void restore(ScreenBuffer snapshot) {
    snapshot.copyTo(getBackBuffer());
  }

  /** Makes the next frame a whole one, because something else has written to the terminal. */
  void invalidate() {
    invalid = true;
  }

  /** Returns the bytes that bring the terminal up to date; a null cursor is hidden. */
  byte[] changes(@Nullable TerminalPosition cursor) throws IOException {
    if (invalid) {
      writer.reset();
      getFrontBuffer().setAll(StyledCharacter.BLANK);
      invalid = false;
    }
    setCursorPosition(cursor);
    // An automatic refresh would clear the screen when much has changed, which flickers.
    refresh(RefreshType.DELTA);
    return writer.drain();
  }
}
