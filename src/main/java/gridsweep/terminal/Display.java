package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.graphics.TextImage;
import com.googlecode.lanterna.screen.TerminalScreen;
import gridsweep.view.Surface;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lanterna's double buffer: a surface to draw on, and the bytes that bring a terminal up to it. */
final class Display extends TerminalScreen implements Surface {
  private final FrameWriter writer;
  private boolean stale;

  Display(FrameWriter writer) throws IOException {
    super(writer);
    this.writer = writer;
    startScreen();
    setCursorPosition(null);
  }

  @Override
  public int columns() {
    return getTerminalSize().getColumns();
  }

  @Override
  public int rows() {
    return getTerminalSize().getRows();
  }

  @Override
  public void put(int column, int row, TextCharacter character) {
    if (column >= 0 && row >= 0) {
      setCharacter(column, row, character);
    }
  }

  void resize(TerminalSize size) {
    writer.resize(size);
    doResizeIfNecessary();
  }

  void blank() {
    getBackBuffer().setAll(TextCharacter.DEFAULT_CHARACTER);
  }

  TextImage picture() {
    TextImage copy = new BasicTextImage(getTerminalSize());
    getBackBuffer().copyTo(copy);
    return copy;
  }

  void restore(TextImage picture) {
    blank();
    picture.copyTo(getBackBuffer());
  }

  /** Makes the next frame a whole one, because something else has written to the terminal. */
  void invalidate() {
    stale = true;
    writer.enterPrivateMode();
  }

  byte[] changes(@Nullable TerminalPosition cursor) throws IOException {
    setCursorPosition(cursor);
    // AUTOMATIC would clear the screen, and flicker, whenever most cells change.
    refresh(stale ? RefreshType.COMPLETE : RefreshType.DELTA);
    stale = false;
    return writer.take();
  }
}
