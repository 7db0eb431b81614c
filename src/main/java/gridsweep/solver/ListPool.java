package gridsweep.solver;

import java.util.Arrays;
import java.util.Objects;

/** Stores each distinct list once. An item of a list is a double and a fixed number of ints. */
final class ListPool {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final int width;
  private int[] ints;
  private double[] doubles = new double[16];
  private int[] first = new int[16];

  /** A hash table. An entry has a list's hash in its upper half, and its number plus 1 below. */
  private long[] table = new long[32];

  private int lists;

  ListPool(int width) {
    this.width = width;
    ints = new int[16 * width];
  }

  /** Returns the number of the list that holds the first {@code items} items given. */
  int intern(int[] someInts, double[] someDoubles, int items) {
    int hash = hash(someInts, someDoubles, items);
    int mask = table.length - 1;
    int at = hash & mask;
    for (; table[at] != 0; at = (at + 1) & mask) {
      int list = (int) table[at] - 1;
      if (hashIn(table[at]) == hash && holds(list, someInts, someDoubles, items)) {
        return list;
      }
    }
    append(someInts, someDoubles, items);
    table[at] = ((long) hash << 32) | ++lists;
    if (lists * 2 > table.length) {
      rehash();
    }
    return lists - 1;
  }

  /** Returns one of the ints of an item of a list. */
  int get(int list, int item, int index) {
    return ints[(first[list] + Objects.checkIndex(item, length(list))) * width + index];
  }

  int length(int list) {
    return first[list + 1] - first[list];
  }

  /** Returns where each list begins, and after the last one where it ends. */
  int[] first() {
    return Arrays.copyOf(first, lists + 1);
  }

  double[] doubles() {
    return Arrays.copyOf(doubles, first[lists]);
  }

  /** Returns one of the ints of every item. */
  int[] column(int index) {
    int[] column = new int[first[lists]];
    for (int i = 0; i < column.length; i++) {
      column[i] = ints[i * width + index];
    }
    return column;
  }

  private int hash(int[] someInts, double[] someDoubles, int items) {
    long hash = items;
    for (int i = 0; i < items; i++) {
      hash = Long.rotateLeft(hash + Double.doubleToRawLongBits(someDoubles[i]), 29) * MIX;
    }
    for (int i = 0; i < items * width; i++) {
      hash = (hash + someInts[i]) * MIX;
    }
    return (int) (hash >>> 32);
  }

  private boolean holds(int list, int[] someInts, double[] someDoubles, int items) {
    int from = first[list];
    // Lists are short, so plain loops beat Arrays.equals.
    boolean same = first[list + 1] - from == items;
    for (int i = 0; same && i < items; i++) {
      same =
          Double.doubleToRawLongBits(doubles[from + i])
              == Double.doubleToRawLongBits(someDoubles[i]);
    }
    for (int i = 0; same && i < items * width; i++) {
      same = ints[from * width + i] == someInts[i];
    }
    return same;
  }

  private void append(int[] someInts, double[] someDoubles, int items) {
    int from = first[lists];
    if (from + items > doubles.length) {
      doubles = Arrays.copyOf(doubles, from + items + from / 2);
      ints = Arrays.copyOf(ints, doubles.length * width);
    }
    if (lists + 2 > first.length) {
      first = Arrays.copyOf(first, first.length * 2);
    }
    System.arraycopy(someDoubles, 0, doubles, from, items);
    System.arraycopy(someInts, 0, ints, from * width, items * width);
    first[lists + 1] = from + items;
  }

  private static int hashIn(long entry) {
    return (int) (entry >>> 32);
  }

  private void rehash() {
    long[] old = table;
    table = new long[old.length * 2];
    int mask = table.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int at = hashIn(entry) & mask;
        while (table[at] != 0) {
          at = (at + 1) & mask;
        }
        table[at] = entry;
      }
    }
  }
}
