package gridsweep.solver.exact.graph;

import java.util.Arrays;
import java.util.PriorityQueue;

/** A heap of states whose priorities can change: the highest first, then the lowest number. */
public final class StateQueue {
  /** The priority of each place in the heap. */
  private final double[] priority;

  private final int[] heap;
  private final int[] place;
  private int size;

  public StateQueue(int states) {
    priority = new double[states];
    heap = new int[states];
    place = new int[states];
    Arrays.fill(place, -1);
  }

  public StateQueue(StateQueue other) {
    priority = other.priority.clone();
    heap = other.heap.clone();
    place = other.place.clone();
    size = other.size;
  }

  /** Returns the first state, or -1. */
  public int peek() {
    return size == 0 ? -1 : heap[0];
  }

  /** Inserts or moves a state, and tells whether that changed anything. */
  public boolean put(int state, double newPriority) {
    if (place[state] >= 0 && priority[place[state]] == newPriority) {
      return false;
    }
    settle(state, newPriority, place[state] < 0 ? size++ : place[state]);
    return true;
  }

  /** Removes a state, and tells whether it was there. */
  public boolean remove(int state) {
    int at = place[state];
    if (at < 0) {
      return false;
    }
    place[state] = -1;
    if (at < --size) {
      settle(heap[size], priority[size], at);
    }
    return true;
  }

  /** Returns the first states in order, at a cost that depends on their number alone. */
  public int[] first(int count) {
    int[] states = new int[Math.max(0, Math.min(count, size))];
    PriorityQueue<Integer> frontier =
        new PriorityQueue<>((a, b) -> a.equals(b) ? 0 : before(heap[a], priority[a], b) ? -1 : 1);
    frontier.add(0);
    for (int i = 0; i < states.length; i++) {
      int at = frontier.remove();
      states[i] = heap[at];
      for (int child = 2 * at + 1; child <= 2 * at + 2 && child < size; child++) {
        frontier.add(child);
      }
    }
    return states;
  }

  private void settle(int state, double key, int from) {
    int at = from;
    while (at > 0 && before(state, key, (at - 1) >> 1)) {
      at = move((at - 1) >> 1, at);
    }
    for (int left = 2 * at + 1; at >= from && left < size; left = 2 * at + 1) {
      int child = left + 1 < size ? firstOfTwo(left) : left;
      if (before(state, key, child)) {
        break;
      }
      at = move(child, at);
    }
    set(at, state, key);
  }

  /** Chooses by a sign bit, since a branch between two siblings cannot be predicted. */
  private int firstOfTwo(int left) {
    return priority[left] == priority[left + 1]
        ? left + ((heap[left + 1] - heap[left]) >>> 31)
        : left + (int) (Double.doubleToRawLongBits(priority[left] - priority[left + 1]) >>> 63);
  }

  /** Returns the place that becomes free. */
  private int move(int from, int to) {
    set(to, heap[from], priority[from]);
    return from;
  }

  private void set(int at, int state, double key) {
    heap[at] = state;
    priority[at] = key;
    place[state] = at;
  }

  private boolean before(int state, double key, int at) {
    return key > priority[at] || (key == priority[at] && state < heap[at]);
  }
}
