package gridsweep.solver;

import java.util.Arrays;

/** Stores each distinct list once. An item of a list is a double and a fixed number of ints. */
final class ListPool {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final int width;
  private int[] ints;
  private double[] doubles = new double[16];
  private int[] first = new int[16];
  private int[] hashes = new int[16];
  private int[] table = new int[32];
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
      int list = table[at] - 1;
      if (hashes[list] == hash && holds(list, someInts, someDoubles, items)) {
        return list;
      }
    }
    append(someInts, someDoubles, items);
    hashes[lists] = hash;
    table[at] = ++lists;
    if (lists * 2 > table.length) {
      rehash();
    }
    return lists - 1;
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
    int to = first[list + 1];
    return Arrays.equals(doubles, from, to, someDoubles, 0, items)
        && Arrays.equals(ints, from * width, to * width, someInts, 0, items * width);
  }

  private void append(int[] someInts, double[] someDoubles, int items) {
    int from = first[lists];
    if (from + items > doubles.length) {
      doubles = Arrays.copyOf(doubles, from + items + from / 2);
      ints = Arrays.copyOf(ints, doubles.length * width);
    }
    if (lists + 2 > first.length) {
      first = Arrays.copyOf(first, first.length * 2);
      hashes = Arrays.copyOf(hashes, first.length);
    }
    System.arraycopy(someDoubles, 0, doubles, from, items);
    System.arraycopy(someInts, 0, ints, from * width, items * width);
    first[lists + 1] = from + items;
  }

  private void rehash() {
    table = new int[table.length * 2];
    int mask = table.length - 1;
    for (int list = 0; list < lists; list++) {
      int at = hashes[list] & mask;
      while (table[at] != 0) {
        at = (at + 1) & mask;
      }
      table[at] = list + 1;
    }
  }
}
