package gridsweep.view;

import com.googlecode.lanterna.TextCharacter;

/** A rectangle of character cells to draw on. */
public interface Surface {
  int columns();

  int rows();

  void put(int column, int row, TextCharacter character);
}
