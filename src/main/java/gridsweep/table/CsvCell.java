package gridsweep.table;

import org.jspecify.annotations.Nullable;

/**
 * One column's cell in the present row. It keeps what was made of its text while that stays the
 * same, as a state, an action or a reward does from row to row.
 */
final class CsvCell {
  private char[] chars = new char[32];
  private int length;

  /** The text as a name, or null if that is not known yet. */
  @Nullable String name;

  /** The text as a number, or NaN if that is not known yet. */
  double number = Double.NaN;

  void set(char[] text, int from, int to) {
    if (to - from > chars.length) {
      chars = new char[2 * (to - from)];
    }
    int difference = length ^ (to - from);
    length = to - from;
    for (int i = 0; i < to - from; i++) {
      difference |= chars[i] ^ text[from + i];
      chars[i] = text[from + i];
    }
    if (difference != 0) {
      name = null;
      number = Double.NaN;
    }
  }

  void clear() {
    set(chars, 0, 0);
  }

  /** Returns the buffer that begins with the text. */
  char[] chars() {
    return chars;
  }

  int length() {
    return length;
  }

  String text() {
    return new String(chars, 0, length);
  }
}
