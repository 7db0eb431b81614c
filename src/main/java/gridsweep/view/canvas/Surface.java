package gridsweep.view.canvas;

import com.googlecode.lanterna.TextCharacter;

/** A rectangle of character cells to draw on. */
public interface Surface {
  int columns();

  int rows();

  /** Puts a glyph in the colours and emphasis of a blank, which many cells can share. */
  void put(int column, int row, char glyph, TextCharacter blank);

  /** Adds a combining mark, such as an accent, to the glyph in a cell. */
  void combine(int column, int row, char mark);
}
