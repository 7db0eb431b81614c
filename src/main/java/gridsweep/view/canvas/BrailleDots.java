package gridsweep.view.canvas;

import gridsweep.view.theme.Role;

/** A picture in braille dots, two across and four down in each character. */
public final class BrailleDots {
  private static final int[][] BITS = {{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}};

  private final int columns;
  private final int rows;
  private final int[] patterns;
  private final Role[] roles;

  public BrailleDots(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    patterns = new int[columns * rows];
    roles = new Role[columns * rows];
  }

  /** Tells whether a braille glyph has the dot at this place. */
  static boolean has(char glyph, int across, int down) {
    return (glyph & BITS[across][down]) != 0;
  }

  public int width() {
    return 2 * columns;
  }

  public int height() {
    return 4 * rows;
  }

  /** Draws a straight line. A character has one colour: that of the last line through it. */
  public void line(int fromX, int fromY, int toX, int toY, Role role) {
    int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (int step = 0; step <= steps; step++) {
      int x = fromX + Math.round((float) (toX - fromX) * step / steps);
      int y = fromY + Math.round((float) (toY - fromY) * step / steps);
      int index = y / 4 * columns + x / 2;
      patterns[index] |= BITS[x % 2][y % 4];
      roles[index] = role;
    }
  }

  public boolean isEmpty(int column, int row) {
    return patterns[row * columns + column] == 0;
  }

  public char glyph(int column, int row) {
    return (char) ('⠀' + patterns[row * columns + column]);
  }

  public Role role(int column, int row) {
    return roles[row * columns + column];
  }
}
