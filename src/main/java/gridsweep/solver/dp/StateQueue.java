package gridsweep.solver.dp;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * States by their Bellman errors: the largest first, then the lowest number. It is a tournament
 * tree, with a leaf for each state and in every other node the higher key of its two children.
 */
final class StateQueue {
  /** Errors keep about nine digits, so that rounding does not decide between equal ones. */
  private static final int NOISY_BITS = 22;

  /** A key is an error whose last bits are replaced by its state's, inverted; 0 for none. */
  private final long[] keys;

  private final long stateBits;

  StateQueue(int states) {
    keys = new long[2 * Math.max(1, states)];
    stateBits = Math.max(1L << NOISY_BITS, 2L * Integer.highestOneBit(states)) - 1;
  }

  StateQueue(StateQueue other) {
    keys = other.keys.clone();
    stateBits = other.stateBits;
  }

  /** Returns the bits of an error, without the noisy ones. */
  static long rounded(double error) {
    return (Double.doubleToRawLongBits(error) + (1L << (NOISY_BITS - 1))) & (-1L << NOISY_BITS);
  }

  /** Returns the first state, or -1. */
  int peek() {
    return keys[1] == 0 ? -1 : (int) (~keys[1] & stateBits);
  }

  /** Sets a state's error, of which 0 takes it out, and tells whether that changed anything. */
  boolean put(int state, double error) {
    long key = error > 0 ? (rounded(error) | stateBits) - state : 0;
    int node = keys.length / 2 + state;
    if (keys[node] == key) {
      return false;
    }
    do {
      keys[node] = key;
      // The higher of two keys, without a branch, which could not be predicted.
      long lead = keys[node ^ 1] - key;
      key += lead & ~(lead >> 63);
      node >>= 1;
    } while (node != 0 && keys[node] != key);
    return true;
  }

  /** Returns the first states in order, without reading the whole tree. */
  int[] first(int count) {
    IntStream.Builder states = IntStream.builder();
    PriorityQueue<Integer> frontier = new PriorityQueue<>(Comparator.comparingLong(n -> -keys[n]));
    frontier.add(1);
    for (int found = 0; found < count && !frontier.isEmpty() && keys[frontier.peek()] != 0; ) {
      int node = frontier.remove();
      if (node < keys.length / 2) {
        frontier.add(2 * node);
        frontier.add(2 * node + 1);
      } else {
        states.add(node - keys.length / 2);
        found++;
      }
    }
    return states.build().toArray();
  }
}
