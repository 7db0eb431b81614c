package gridsweep.table.printed;

import gridsweep.table.printed.PrintedTable.Row;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * A table's rows, with all their text in one buffer. As objects, a million rows would keep the
 * garbage collector busy for seconds. Either all rows have keys, or none.
 */
final class CompactRows extends AbstractList<Row> implements RandomAccess {
  private final StringBuilder text = new StringBuilder();
  private final List<List<String>> names = new ArrayList<>();
  private int[] lines = new int[2];
  private int[] firstWord = new int[2];
  private int[] wordStart = new int[2];
  private int words;
  private boolean keyed;

  @Override
  public boolean add(Row row) {
    keyed = row.key() != null;
    if (keyed) {
      addWord(row.requireKey());
    }
    for (String cell : row.cells()) {
      addWord(cell);
    }
    lines = with(lines, size(), row.line());
    names.add(row.names());
    firstWord = with(firstWord, size(), words);
    return true;
  }

  @Override
  public Row get(int row) {
    int first = firstWord[row] + (keyed ? 1 : 0);
    int count = firstWord[row + 1] - first;
    List<String> cells = new ComputedList<>(count, i -> word(first + i));
    return new Row(keyed ? word(first - 1) : null, names.get(row), cells, lines[row]);
  }

  @Override
  public int size() {
    return names.size();
  }

  private void addWord(String word) {
    wordStart = with(wordStart, ++words, text.append(word).length());
  }

  private String word(int index) {
    return text.substring(wordStart[index], wordStart[index + 1]);
  }

  private static int[] with(int[] array, int index, int value) {
    int[] roomy = index < array.length ? array : Arrays.copyOf(array, 2 * index);
    roomy[index] = value;
    return roomy;
  }
}
