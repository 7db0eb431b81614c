package gridsweep.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.stream.Stream;

/** The row that the CSV parser is on. It is reused, so that reading makes few objects. */
final class CsvRow extends AbstractBaseCsvCallbackHandler<CsvRow> {
  private final CsvCell[] cells;
  private boolean filled;
  private boolean overflows;

  CsvRow(int width) {
    cells = Stream.generate(CsvCell::new).limit(width).toArray(CsvCell[]::new);
  }

  @Override
  protected void handleBegin(long line) {
    filled = false;
    overflows = false;
  }

  @Override
  protected void handleField(int column, char[] text, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && isSpace(text[from])) {
      from++;
    }
    while (from < to && isSpace(text[to - 1])) {
      to--;
    }
    filled |= from < to;
    if (column < cells.length) {
      cells[column].set(text, from, to);
    } else {
      overflows |= from < to;
    }
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && Character.isWhitespace(c));
  }

  @Override
  protected CsvRow buildRecord() {
    for (int column = getFieldCount(); column < cells.length; column++) {
      cells[column].clear();
    }
    return this;
  }

  CsvCell cell(int column) {
    return cells[column];
  }

  /** The line on which the row begins, counted from the start of the parser's text. */
  long line() {
    return getStartingLineNumber();
  }

  boolean isBlank() {
    return !filled;
  }

  /** Whether it has text beyond the header's columns. */
  boolean overflows() {
    return overflows;
  }
}
